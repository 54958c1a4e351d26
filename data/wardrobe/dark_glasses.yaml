name: Dark glasses
slot: face
look:
  - {shape: cylinder, on: head, at: [0.178, 0.07, 0.02], size: [0.13, 0.14, 0.015], turn: [0, 90, 12], color: "#24222b", paint: metal, mirror: true}
  - {shape: box, on: head, at: [0.188, 0, 0.05], size: [0.012, 0.06, 0.018], color: "#24222b", paint: metal}
  - {shape: box, on: head, at: [0.075, 0.15, 0.05], size: [0.19, 0.012, 0.018], turn: [0, 0, -5], color: "#24222b", paint: metal, mirror: true}
