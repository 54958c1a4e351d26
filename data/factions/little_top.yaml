name: Little Top
color: '#e0508f'
emblem: tent
