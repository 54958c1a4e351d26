name: Sou'wester
slot: hat
look:
  - {shape: dome, on: head, at: [-0.01, 0, 0.17], size: [0.32, 0.32, 0.17], color: "#f2c230"}
  - {shape: skirt, on: head, at: [-0.07, 0, 0.11], size: [0.6, 0.48, 0.1], turn: [0, -18, 0], color: "#f2c230"}
