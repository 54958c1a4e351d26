# A stretch and a yawn.
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.4, at: [0.05, -0.15, 0.2]}
      - {time: 0.9, at: [-0.1, -0.2, 0.56]}
      - {time: 1.6, at: [-0.12, -0.3, 0.5]}
      - {time: 2.1, at: [0, -0.55, -0.1]}
body:
  - {time: 0.9, bend: -16, nod: -35}
  - {time: 1.3, bend: -18, tilt: 10, nod: -35}
  - {time: 1.7, bend: -14, tilt: -10, nod: -30}
  - {time: 2.2, bend: 8, nod: 15}
  - {time: 2.6}
