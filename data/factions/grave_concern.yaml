name: Grave Concern
color: '#4a4f5c'
emblem: skull
