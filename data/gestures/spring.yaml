# Down on its haunches, and up with its arms ahead of it.
release: 0.36
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.15, at: [-0.3, -0.15, -0.4]}
      - {time: 0.32, at: [-0.35, -0.15, -0.35]}
      - {time: 0.5, at: [0.2, -0.2, 0.52]}
      - {time: 1.5, at: [0.1, -0.45, 0.35]}
  - limb: feet
    path:
      - {time: 0.6, at: [-0.1, -0.1, -0.8]}
      - {time: 0.85, at: [0.05, -0.35, -0.4]}
      - {time: 1.2, at: [0.05, -0.35, -0.4]}
body:
  - {time: 0.25, bend: 32, crouch: 1}
  - {time: 0.36, bend: 30, crouch: 1}
  - {time: 0.5, bend: -6}
  - {time: 1.5, bend: 10}
