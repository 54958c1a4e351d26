# One claw up, then the other.
armed: true
limbs:
  - limb: hands
    lag: 0.3
    path:
      - {time: 0.3, at: [0.1, -0.2, 0.45]}
      - {time: 0.6, at: [0.25, -0.3, 0.05]}
      - {time: 0.9, at: [0.1, -0.2, 0.45]}
      - {time: 1.2, at: [0.25, -0.3, 0.05]}
body:
  - {time: 0.4, tilt: 10}
  - {time: 0.8, tilt: -10}
  - {time: 1.2, tilt: 10}
  - {time: 1.6}
