name: Feathered cap
slot: hat
look:
  - {shape: cone, on: head, at: [-0.07, 0, 0.2], size: [0.34, 0.3, 0.25], turn: [0, -25, 0], color: "#3f7a3a"}
  - {shape: blade, on: head, at: [-0.1, 0.11, 0.27], size: [0.07, 0.02, 0.3], turn: [-15, -40, 0], paint: team}
