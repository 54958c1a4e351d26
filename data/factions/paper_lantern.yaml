name: Paper Lantern
color: '#d8402c'
emblem: lantern
