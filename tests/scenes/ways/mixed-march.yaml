# A man and a giant are sent to one place, past a doorway that only the man fits.
time_limit: 30
things:
  - {kind: wall, at: [0, 3.6], size: [1, 6, 8]}
  - {kind: wall, at: [0, -3.6], size: [1, 6, 8]}
teams:
  - units:
      - {unit: clubman, at: [-5, 0], order: {move_to: [8, 0]}}
      - {unit: giant, at: [-10, 0], order: {move_to: [8, 0]}}
  - units:
      - {unit: clubman, at: [150, 0], order: idle}
