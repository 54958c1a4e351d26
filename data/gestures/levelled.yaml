# Planted behind the point, and still.
loop: true
body:
  - {time: 1, bend: 6, crouch: 0.15}
