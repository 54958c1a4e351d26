format: 1
name: Caps
color: '#884422'
emblem: crown
formerly: [Hats]
