format: 1
name: Night Watch
color: '#223366'
emblem: eye
formerly: [Day Watch]
