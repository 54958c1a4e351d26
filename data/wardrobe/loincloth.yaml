name: Loincloth
slot: waist
look:
  - {shape: ring, on: pelvis, at: [0.02, 0, -0.02], size: [0.4, 0.45, 0.15], paint: team}
  - {shape: box, on: pelvis, at: [0.19, 0, -0.18], size: [0.02, 0.16, 0.3], paint: team}
