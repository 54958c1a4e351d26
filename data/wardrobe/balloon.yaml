name: Balloon
slot: back
look:
  - {shape: sphere, on: torso, at: [-0.1, 0, 1.75], size: [1.5, 1.5, 1.6], paint: team}
  - {shape: ring, on: torso, at: [-0.1, 0, 1.75], size: [1.56, 1.56, 0.25], color: "#f1ead6"}
  - {shape: cone, on: torso, at: [-0.1, 0, 0.98], size: [0.7, 0.7, 0.5], turn: [180, 0, 0], color: "#f1ead6"}
  - {shape: cylinder, on: torso, at: [-0.1, 0.3, 0.68], size: [0.02, 0.02, 1.05], turn: [-14, 0, 0], color: "#d8c08a", mirror: true}
