# Nobody is looking.
limbs:
  - limb: left_hand
    path:
      - {time: 0.7, at: [-0.22, -0.1, -0.42]}
      - {time: 0.85, at: [-0.22, -0.1, -0.52]}
      - {time: 1, at: [-0.22, -0.1, -0.4]}
      - {time: 1.15, at: [-0.22, -0.1, -0.52]}
      - {time: 1.3, at: [-0.22, -0.1, -0.4]}
      - {time: 1.45, at: [-0.22, -0.1, -0.52]}
      - {time: 1.7, at: [-0.15, 0, -0.5]}
body:
  - {time: 0.3, glance: -55}
  - {time: 0.7, glance: 50, twist: 16, tilt: 8}
  - {time: 1.5, nod: -25, twist: 18, tilt: 8}
  - {time: 1.9}
