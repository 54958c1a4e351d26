name: Flag
slot: back
skeleton: cart
look:
  - {shape: cylinder, on: chassis, at: [-1.15, 0, 1.1], size: [0.04, 0.04, 2], color: "#9a6a3a"}
  - {shape: box, on: chassis, at: [-1.45, 0, 1.85], size: [0.6, 0.02, 0.4], paint: team}
