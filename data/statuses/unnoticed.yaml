duration: 7
hides: true
might: 1.5
fade: 0.7
