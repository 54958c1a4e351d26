name: Bath Time
color: '#f2c744'
emblem: drop
