# A hand behind the ear: is anybody there?
limbs:
  - limb: left_hand
    path:
      - {time: 0.3, at: [0, 0.05, 0.25]}
      - {time: 1.4, at: [0, 0.05, 0.25]}
body:
  - {time: 0.3, tilt: 22, glance: -35, nod: -15}
  - {time: 0.9, tilt: 26, glance: -35, nod: -15}
  - {time: 1.05, tilt: 20, nod: 20}
  - {time: 1.2, tilt: 20, nod: -15}
  - {time: 1.35, tilt: 14, nod: 20}
  - {time: 1.7}
