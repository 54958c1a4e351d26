# A long breath with the hands on the cheeks, and all of it at once.
release: 0.56
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.15, at: [0.12, 0.06, 0.2]}
      - {time: 0.5, at: [0.08, 0.06, 0.22]}
      - {time: 0.62, at: [-0.35, -0.4, 0]}
      - {time: 1.1, at: [-0.35, -0.4, -0.1]}
body:
  - {time: 0.48, pitch: -20, bend: -30, nod: -45}
  - {time: 0.62, pitch: 25, bend: 30, nod: -35}
  - {time: 1.1, pitch: 20, bend: 26, nod: -30}
  - {time: 1.35}
