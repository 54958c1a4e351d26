name: Hood
slot: hat
look:
  - {shape: sphere, on: head, at: [-0.07, 0, 0.03], size: [0.36, 0.4, 0.42], color: "#24222b"}
  - {shape: cone, on: head, at: [-0.17, 0, 0.25], size: [0.24, 0.24, 0.36], turn: [0, -40, 0], color: "#24222b"}
