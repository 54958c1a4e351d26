# Touches its own coil, and regrets it.
limbs:
  - limb: hands
    path:
      - {time: 0.5, at: [0, 0, 0.45]}
      - {time: 0.7, at: [-0.1, 0.05, 0.5]}
      - {time: 0.8, at: [0, -0.58, 0.1]}
      - {time: 0.95, at: [0, -0.5, 0.35]}
      - {time: 1.1, at: [0, -0.58, -0.05]}
      - {time: 1.25, at: [0, -0.5, 0.3]}
body:
  - {time: 0.6, nod: -35, crouch: 0.2}
  - {time: 0.72, crouch: 0.3, hop: 1.6}
  - {time: 0.85, tilt: 18, glance: 40}
  - {time: 1, tilt: -18, glance: -40}
  - {time: 1.15, tilt: 18, glance: 40}
  - {time: 1.6, bend: 22, nod: 25}
  - {time: 2}
