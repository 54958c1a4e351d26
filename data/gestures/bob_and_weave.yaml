# A boxer's, from a book.
loop: true
body:
  - {time: 0.25, bend: 14, crouch: 0.45}
  - {time: 0.5, bend: 6, tilt: 14, crouch: 0.1}
  - {time: 0.75, bend: 14, crouch: 0.45}
  - {time: 1, bend: 6, tilt: -14, crouch: 0.1}
