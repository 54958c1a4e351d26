name: Fur hood
slot: hat
look:
  - {shape: ring, on: head, at: [0.05, 0, 0], size: [0.46, 0.46, 0.14], turn: [0, 90, 0], color: "#f7f7f2"}
  - {shape: sphere, on: head, at: [-0.08, 0, 0.02], size: [0.32, 0.42, 0.42], paint: team}
  - {shape: sphere, on: head, at: [-0.08, 0, 0.29], size: [0.15, 0.15, 0.15], color: "#f7f7f2"}
