# A pane that only its bearer believes in.
extends: shield
name: Thin air
natural: true
width: 0.85
look:
  - {shape: box, at: [0.09, 0, 0], size: [0.02, 0.85, 1.12], color: "#cfeaff", opacity: 0.25}
  - {shape: box, at: [0.105, 0.2, 0.3], size: [0.01, 0.025, 0.34], turn: [35, 0, 0], color: "#f7f7f2", paint: glow}
  - {shape: box, at: [0.105, 0.13, 0.22], size: [0.01, 0.015, 0.2], turn: [35, 0, 0], color: "#f7f7f2", paint: glow}
  - {shape: box, at: [0.09, 0.42, 0], size: [0.02, 0.015, 1.12], color: "#f7f7f2", mirror: true}
  - {shape: box, at: [0.09, 0, 0.56], size: [0.02, 0.85, 0.015], color: "#f7f7f2"}
  - {shape: box, at: [0.09, 0, -0.56], size: [0.02, 0.85, 0.015], color: "#f7f7f2"}
