name: Bog Folk
color: '#5f8f3a'
emblem: toadstool
