# A plank lies straight ahead over the void, and a broad bridge to one side.
map: islands
time_limit: 40
things:
  - {kind: platform, height: -0.3, absolute: true, size: [12, 0.8, 0.3]}
  - {kind: platform, at: [0, 9], height: -0.3, absolute: true, size: [12, 4, 0.3]}
teams:
  - units:
      - {unit: giant, at: [-10, 0]}
  - units:
      - {unit: clubman, at: [12, 0], order: idle}
