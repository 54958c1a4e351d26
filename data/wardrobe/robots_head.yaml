name: Robot's head
slot: face
look:
  - {shape: box, on: head, at: [-0.025, 0, 0.01], size: [0.3, 0.34, 0.32], color: "#c9974a", paint: metal}
  - {shape: box, on: head, at: [0.125, 0, -0.095], size: [0.06, 0.22, 0.07], color: "#33363b"}
  - {shape: cylinder, on: head, at: [-0.02, 0, 0], size: [0.11, 0.11, 0.44], turn: [90, 0, 0], color: "#6d737d", paint: metal}
