name: Side shields
slot: arms
skeleton: cart
look:
  - {shape: cylinder, on: chassis, at: [0, 0.7, 0.4], size: [0.5, 0.5, 0.05], turn: [90, 0, 0], paint: team, mirror: true}
