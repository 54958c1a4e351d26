# Head back, and the trunk straight up.
limbs:
  - part: trunk
    strength: 1.5
    path:
      - {time: 0.4, at: [0.6, 0, 1.6]}
      - {time: 1, at: [0.3, 0.3, 2]}
      - {time: 1.6, at: [0.3, -0.3, 2]}
      - {time: 2, at: [0.6, 0, 1]}
body:
  - {time: 0.5, pitch: -12, nod: -40}
  - {time: 1.6, pitch: -12, nod: -40}
  - {time: 2.1}
