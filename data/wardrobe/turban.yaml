name: Turban
slot: hat
look:
  - {shape: sphere, on: head, at: [-0.03, 0, 0.22], size: [0.44, 0.46, 0.32], paint: team}
  - {shape: sphere, on: head, at: [-0.04, 0, 0.4], size: [0.28, 0.3, 0.2], color: "#e0b13e"}
  - {shape: sphere, on: head, at: [0.19, 0, 0.2], size: [0.06, 0.1, 0.12], color: "#7dffd8", paint: glow}
