# The same from the other side.
release: 0.5
body:
  - {time: 0.2, bend: -8, tilt: 10, twist: 62, hips: 36, crouch: 0.2}
  - {time: 0.29, bend: -4, tilt: 8, twist: 58, hips: -10, crouch: 0.3}
  - {time: 0.42, bend: 4, twist: 8, hips: -26, crouch: 0.3}
  - {time: 0.5, bend: 12, twist: -8, hips: -34, crouch: 0.3}
  - {time: 0.72, bend: 12, tilt: -14, twist: -52, hips: -28, crouch: 0.25}
  - {time: 1.05}
