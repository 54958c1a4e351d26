# Right angles, one at a time.
armed: true
limbs:
  - limb: hands
    lag: 0.5
    path:
      - {time: 0.1, at: [0.05, -0.32, 0.3]}
      - {time: 0.5, at: [0.05, -0.32, 0.3]}
      - {time: 0.6, at: [0.05, -0.32, -0.3]}
      - {time: 1, at: [0.05, -0.32, -0.3]}
      - {time: 1.1, at: [0.05, -0.32, 0.3]}
      - {time: 1.5, at: [0.05, -0.32, 0.3]}
body:
  - {time: 0.1, twist: 40}
  - {time: 0.5, twist: 40}
  - {time: 0.6, twist: -40}
  - {time: 1, twist: -40}
  - {time: 1.1, glance: 65, crouch: 0.3}
  - {time: 1.5, glance: 65, crouch: 0.3}
  - {time: 1.6, glance: -65}
  - {time: 2}
