# Off the ground with its arms wide, as if into a pond.
release: 0.42
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.05, at: [0.1, -0.45, 0.4]}
      - {time: 0.6, at: [0.25, -0.4, 0.35]}
  - limb: feet
    path:
      - {time: 0.2, at: [-0.5, -0.25, -0.55]}
      - {time: 0.6, at: [-0.5, -0.25, -0.55]}
body:
  - {time: 0.06, bend: -10, nod: -25, hop: 3}
  - {time: 0.2, bend: 25, nod: -35}
  - {time: 0.42, bend: 55, nod: -40}
  - {time: 0.6}
