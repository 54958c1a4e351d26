# Head down for a mouthful.
limbs:
  - limb: head
    path:
      - {time: 0.6, at: [0.1, 0, -0.7]}
      - {time: 2.2, at: [0.1, 0, -0.7]}
body:
  - {time: 0.6, nod: 35, pitch: 3}
  - {time: 1.2, nod: 40, glance: 15, pitch: 3}
  - {time: 1.8, nod: 40, glance: -15, pitch: 3}
  - {time: 2.5}
