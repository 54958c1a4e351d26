name: Hard hat
slot: hat
look:
  - {shape: dome, on: head, at: [0, 0, 0.17], size: [0.33, 0.33, 0.17], color: "#f5c431"}
  - {shape: cylinder, on: head, at: [0.03, 0, 0.1], size: [0.42, 0.36, 0.02], color: "#f5c431"}
