name: Tin Crown
color: '#4a66b8'
emblem: crown
