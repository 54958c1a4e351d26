# A cart is sent on to a floor 0.3 m high, which has a ramp to one side.
time_limit: 45
things:
  - {kind: box, at: [8, 0], size: [16, 22, 0.3]}
  - {kind: ramp, at: [-2, 7], size: [4, 5, 0.3]}
teams:
  - units:
      - {unit: catapult, at: [-10, 0], order: {move_to: [8, 0]}}
  - units:
      - {unit: clubman, at: [150, 0], order: idle}
