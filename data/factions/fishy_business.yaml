name: Fishy Business
color: '#1f8a8a'
emblem: anchor
