# Butt to the ground, three strokes of the rod, and a look down the barrel to be sure.
armed: true
limbs:
  - limb: right_hand
    frame: level
    path:
      - {time: 0.4, at: [0.25, 0.12, -0.55], point: [0.1, 0, 1]}
      - {time: 2.2, at: [0.25, 0.12, -0.55], point: [0.1, 0, 1]}
      - {time: 2.6, at: [0.42, 0.2, -0.42], point: [-0.35, 0, 1]}
      - {time: 3.1, at: [0.42, 0.2, -0.42], point: [-0.35, 0, 1]}
  - limb: left_hand
    frame: level
    path:
      - {time: 0.4, at: [0.05, -0.1, -0.4]}
      - {time: 0.75, at: [0.3, -0.3, 0.5]}
      - {time: 1, at: [0.32, -0.3, 0.1]}
      - {time: 1.25, at: [0.3, -0.3, 0.5]}
      - {time: 1.5, at: [0.32, -0.3, 0.1]}
      - {time: 1.75, at: [0.3, -0.3, 0.5]}
      - {time: 2, at: [0.32, -0.3, 0.1]}
      - {time: 2.5, at: [-0.02, 0, 0.3]}
      - {time: 3.1, at: [-0.02, 0, 0.34]}
body:
  - {time: 0.4, bend: 14, twist: 15, nod: 30}
  - {time: 0.75, bend: -8, nod: -25}
  - {time: 1, bend: 8, crouch: 0.3, nod: -15}
  - {time: 1.25, bend: -8, nod: -25}
  - {time: 1.5, bend: 8, crouch: 0.3, nod: -15}
  - {time: 1.75, bend: -8, nod: -25}
  - {time: 2, bend: 8, crouch: 0.3, nod: -15}
  - {time: 2.6, bend: 10, tilt: -12, nod: -30}
  - {time: 3.1, bend: 10, tilt: 12, nod: -30}
  - {time: 3.4}
