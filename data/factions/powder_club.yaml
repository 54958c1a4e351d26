name: Powder Club
color: '#d9801f'
emblem: bomb
