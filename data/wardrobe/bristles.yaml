name: Bristles
slot: back
skeleton: beast
look:
  - {shape: blade, on: torso, at: [0.5, 0, 1.1], size: [0.5, 0.1, 0.7], turn: [0, -20, 0], color: "#5b3a22"}
  - {shape: blade, on: torso, at: [0, 0, 1.15], size: [0.5, 0.1, 0.7], turn: [0, -30, 0], color: "#5b3a22"}
  - {shape: blade, on: torso, at: [-0.5, 0, 1.05], size: [0.5, 0.1, 0.6], turn: [0, -40, 0], color: "#5b3a22"}
