format: 1
name: Hoods
color: '#884422'
emblem: crown
formerly: [Caps]
