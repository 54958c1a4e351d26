name: Nurse's cap
slot: hat
look:
  - {shape: skirt, on: head, at: [0, 0, 0.22], size: [0.24, 0.5, 0.2], turn: [180, 0, 0], color: "#f7f7f2"}
  - {shape: sphere, on: head, at: [0.09, 0, 0.23], size: [0.05, 0.11, 0.11], paint: team}
