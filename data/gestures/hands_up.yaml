# Both hands waving overhead, with whatever is in them.
loop: true
armed: true
limbs:
  - limb: hands
    lag: 0.25
    path:
      - {time: 0.5, at: [0.1, -0.35, 0.45]}
      - {time: 1, at: [-0.05, 0.05, 0.58]}
