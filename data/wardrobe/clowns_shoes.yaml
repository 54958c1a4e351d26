name: Clown's shoes
slot: feet
look:
  - {shape: dome, on: shin_l, at: [0.12, 0, -0.205], size: [0.5, 0.23, 0.17], paint: team}
  - {shape: dome, on: shin_r, at: [0.12, 0, -0.205], size: [0.5, 0.23, 0.17], paint: team}
