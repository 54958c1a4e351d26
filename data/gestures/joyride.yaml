# The driver rolls round and round in his seat.
limbs:
  - part: driver
    strength: 1.5
    path:
      - {time: 0.25, at: [0, 0.4, 0.25]}
      - {time: 0.5, at: [0.4, 0, 0.25]}
      - {time: 0.75, at: [0, -0.4, 0.25]}
      - {time: 1, at: [-0.4, 0, 0.25]}
      - {time: 1.25, at: [0, 0.4, 0.25]}
      - {time: 1.5, at: [0.4, 0, 0.25]}
      - {time: 1.75, at: [0, -0.4, 0.25]}
body:
  - {time: 0.4, glance: 50, nod: -30}
  - {time: 0.8, glance: -50, nod: 20}
  - {time: 1.2, glance: 50, nod: -30}
  - {time: 1.6, glance: -50, nod: 20}
  - {time: 2}
