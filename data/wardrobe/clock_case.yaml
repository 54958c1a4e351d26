name: Clock case
slot: hat
look:
  - {shape: box, on: head, at: [-0.04, 0, 0.03], size: [0.32, 0.46, 0.44], color: "#5a3320"}
  - {shape: box, on: head, at: [-0.04, 0, 0.03], size: [0.24, 0.47, 0.3], paint: team}
  - {shape: cylinder, on: head, at: [0.12, 0, 0.02], size: [0.37, 0.37, 0.02], turn: [0, 90, 0], color: "#f7f0d8", glow: 0.25}
  - {shape: ring, on: head, at: [0.125, 0, 0.02], size: [0.42, 0.42, 0.035], turn: [0, 90, 0], color: "#e0b13e", paint: metal}
  - {shape: blade, on: head, at: [0.16, 0.075, -0.07], size: [0.015, 0.05, 0.18], turn: [-115, 0, 0], color: "#1d1a26", mirror: true}
  - {shape: box, on: head, at: [0.135, 0.075, 0.105], size: [0.03, 0.11, 0.035], turn: [15, 0, 0], color: "#b9b9c2", mirror: true}
  - {shape: box, on: head, at: [-0.04, 0, 0.26], size: [0.38, 0.54, 0.05], color: "#3d2214"}
  - {shape: cylinder, on: head, at: [-0.04, 0, 0.27], size: [0.3, 0.42, 0.3], turn: [0, 90, 0], paint: team}
  - {shape: cone, on: head, at: [-0.04, 0, 0.5], size: [0.08, 0.08, 0.18], color: "#e0b13e", paint: metal}
  - {shape: cone, on: head, at: [0.08, 0.23, 0.35], size: [0.06, 0.06, 0.14], color: "#e0b13e", paint: metal, mirror: true}
