name: Bib and braces
slot: body
look:
  - {shape: box, on: torso, at: [0.14, 0, -0.1], size: [0.08, 0.2, 0.22], color: "#f2c230"}
  - {shape: box, on: torso, at: [0, 0.08, 0.08], size: [0.35, 0.03, 0.32], color: "#f2c230", mirror: true}
