name: Dead Posh
color: '#7a3f9a'
emblem: bat
