name: Peer Review
color: '#3fae7a'
emblem: flask
