# It holds up what it has, and wonders which end is which.
armed: true
limbs:
  - limb: right_hand
    path:
      - {time: 0.5, at: [0.38, 0.15, -0.02], point: [0, 1, 0.4]}
      - {time: 1.3, at: [0.35, 0.15, 0.02], point: [0, 1, 0.7]}
      - {time: 1.9, at: [0.4, 0.12, 0], point: [0.2, -0.4, 1]}
      - {time: 2.5, at: [0.4, 0.12, 0], point: [0.2, -0.5, 1]}
body:
  - {time: 0.5, nod: 12, tilt: 6, glance: 15}
  - {time: 1.3, nod: -8, tilt: 9, glance: 25}
  - {time: 1.9, nod: -22, tilt: -6, glance: -15}
  - {time: 2.5, nod: -22, tilt: -6, glance: -15}
  - {time: 2.8}
