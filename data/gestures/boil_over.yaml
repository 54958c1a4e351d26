# Shakes from side to side, and erupts.
release: 0.4
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.25, at: [0.2, -0.1, -0.4]}
      - {time: 0.45, at: [0, -0.3, 0.5], point: [0, 1, 0.2]}
      - {time: 0.9, at: [0, -0.3, 0.5], point: [0, 1, 0.2]}
body:
  - {time: 0.1, bend: 25, tilt: 14, crouch: 0.5}
  - {time: 0.2, bend: 28, tilt: -14, crouch: 0.5}
  - {time: 0.3, bend: 30, tilt: 14, crouch: 0.6}
  - {time: 0.45, bend: -30, nod: -45}
  - {time: 0.9, bend: -26, nod: -45}
  - {time: 1.1}
