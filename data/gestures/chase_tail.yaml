# It is just there, and then it is not.
body:
  - {time: 0.3, twist: 50, glance: 65, crouch: 0.3}
  - {time: 1.4, turn: 360, twist: 50, glance: 65, crouch: 0.3}
  - {time: 2.5, turn: 720, twist: 50, glance: 65}
