# The trunk goes from side to side.
limbs:
  - part: trunk
    path:
      - {time: 0.5, at: [0.1, 0.8, 0.3]}
      - {time: 1.2, at: [0.1, -0.8, 0.3]}
      - {time: 1.9, at: [0.1, 0.8, 0.3]}
      - {time: 2.5, at: [0.3, 0, 0.2]}
body:
  - {time: 0.5, glance: 15}
  - {time: 1.2, glance: -15}
  - {time: 1.9, glance: 15}
  - {time: 2.5}
