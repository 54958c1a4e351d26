name: Mohican
slot: hair
look:
  - {shape: blade, on: head, at: [0.094, 0, 0.177], size: [0.13, 0.04, 0.22], turn: [0, 28, 0], paint: team}
  - {shape: blade, on: head, at: [0.007, 0, 0.2], size: [0.13, 0.04, 0.22], turn: [0, 2, 0], paint: team}
  - {shape: blade, on: head, at: [-0.081, 0, 0.183], size: [0.13, 0.04, 0.22], turn: [0, -24, 0], paint: team}
  - {shape: blade, on: head, at: [-0.153, 0, 0.129], size: [0.13, 0.04, 0.22], turn: [0, -50, 0], paint: team}
  - {shape: blade, on: head, at: [-0.194, 0, 0.048], size: [0.13, 0.04, 0.22], turn: [0, -76, 0], paint: team}
