name: Eyepatch
slot: face
look:
  - {shape: sphere, on: head, at: [0.145, 0.066, 0.02], size: [0.085, 0.145, 0.145], turn: [0, 0, 18], color: "#24222b"}
  - {shape: ring, on: head, at: [0, 0, 0.055], size: [0.315, 0.315, 0.018], turn: [-24, 0, 0], color: "#24222b"}
