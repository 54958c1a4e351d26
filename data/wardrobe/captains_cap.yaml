name: Captain's cap
slot: hat
look:
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.14], size: [0.29, 0.29, 0.09], color: "#23304f"}
  - {shape: skirt, on: head, at: [-0.01, 0, 0.23], size: [0.54, 0.54, 0.11], turn: [180, -10, 0], color: "#f7f7f2"}
  - {shape: sphere, on: head, at: [0.15, 0, 0.115], size: [0.22, 0.27, 0.025], turn: [0, 10, 0], color: "#24222b"}
  - {shape: sphere, on: head, at: [0.15, 0, 0.18], size: [0.03, 0.08, 0.08], color: "#e0b13e", paint: metal}
