# A bank that stops a man is a step to a giant.
time_limit: 25
things:
  - {kind: wall, at: [0, 0], size: [3, 400, 0.8]}
teams:
  - units:
      - {unit: giant, at: [-6, 0]}
  - units:
      - {unit: clubman, at: [12, 0], order: idle}
