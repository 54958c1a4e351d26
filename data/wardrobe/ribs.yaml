name: Ribs
slot: body
look:
  - {shape: ring, on: torso, at: [0, 0, 0.1], size: [0.42, 0.42, 0.045], color: "#f1ead6"}
  - {shape: ring, on: torso, at: [0, 0, 0], size: [0.42, 0.42, 0.045], color: "#f1ead6"}
  - {shape: ring, on: torso, at: [0, 0, -0.1], size: [0.42, 0.42, 0.045], color: "#f1ead6"}
