# Both palms drawn in, and driven out.
release: 0.38
armed: true
limbs:
  - limb: hands
    frame: target
    path:
      - {time: 0.12, at: [0, -0.1, -0.2]}
      - {time: 0.3, at: [-0.08, -0.1, -0.2]}
      - {time: 0.42, at: [0.6, -0.1, 0]}
      - {time: 0.75, at: [0.58, -0.15, 0]}
body:
  - {time: 0.28, bend: -18, crouch: 0.3}
  - {time: 0.42, bend: 26, crouch: 0.4}
  - {time: 0.75, bend: 18, crouch: 0.3}
  - {time: 0.95}
