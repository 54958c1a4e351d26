name: Tutu
slot: waist
look:
  - {shape: skirt, on: pelvis, at: [0, 0, 0.02], size: [0.95, 0.95, 0.14], color: "#f7f7f2"}
  - {shape: skirt, on: pelvis, at: [0, 0, 0.08], size: [0.72, 0.72, 0.14], paint: team}
