name: Boater
slot: hat
look:
  - {shape: cylinder, on: head, at: [-0.02, 0, 0.135], size: [0.5, 0.5, 0.02], turn: [0, -14, 0], color: "#ecd27a"}
  - {shape: cylinder, on: head, at: [-0.033, 0, 0.19], size: [0.28, 0.28, 0.11], turn: [0, -14, 0], color: "#ecd27a"}
  - {shape: cylinder, on: head, at: [-0.028, 0, 0.17], size: [0.29, 0.29, 0.05], turn: [0, -14, 0], paint: team}
