name: Horned helmet
slot: hat
look:
  - {shape: dome, on: head, at: [-0.01, 0, 0.15], size: [0.34, 0.34, 0.16], color: "#4d525a", paint: metal}
  - {shape: capsule, on: head, at: [0, 0.21, 0.17], size: [0.09, 0.09, 0.22], turn: [-70, 0, 0], color: "#f1ead6", mirror: true}
  - {shape: cone, on: head, at: [0, 0.3, 0.31], size: [0.09, 0.09, 0.26], turn: [-8, 0, 0], color: "#f1ead6", mirror: true}
