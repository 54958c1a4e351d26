name: Vampire's cape
slot: back
look:
  - {shape: skirt, on: torso, at: [-0.2, 0, -0.36], size: [0.26, 1.1, 1.16], turn: [0, 9, 0], color: "#1d1a26"}
  - {shape: skirt, on: torso, at: [-0.17, 0, -0.36], size: [0.24, 1.02, 1.12], turn: [0, 9, 0], paint: team}
  - {shape: skirt, on: torso, at: [-0.17, 0, 0.4], size: [0.1, 0.74, 0.44], turn: [180, -14, 0], paint: team}
  - {shape: cone, on: torso, at: [-0.22, 0.34, 0.68], size: [0.05, 0.16, 0.24], turn: [-22, -14, 0], paint: team, mirror: true}
