name: Catapult frame
slot: body
skeleton: cart
look:
  - {shape: wedge, on: chassis, at: [0.3, 0.45, 0.44], size: [1.1, 0.12, 0.66], color: "#9a6a3a", mirror: true}
  - {shape: box, on: chassis, at: [0.75, 0.45, 0.75], size: [0.14, 0.14, 1.3], color: "#5b3a22", mirror: true}
  - {shape: cylinder, on: chassis, at: [0.75, 0, 1.35], size: [0.24, 0.24, 1.15], turn: [90, 0, 0], color: "#d8c08a"}
  - {shape: box, on: chassis, at: [1.15, 0, 0.3], size: [0.05, 0.8, 0.45], paint: team}
