name: Boomerangs
slot: back
look:
  - {shape: capsule, on: torso, at: [-0.22, 0.25, 0.28], size: [0.05, 0.17, 0.8], turn: [-48, 0, 0], color: "#c98a3c", mirror: true}
  - {shape: box, on: torso, at: [-0.22, 0.42, 0.43], size: [0.06, 0.18, 0.06], turn: [-48, 0, 0], color: "#f7f7f2", mirror: true}
  - {shape: box, on: torso, at: [-0.22, 0.33, 0.35], size: [0.06, 0.18, 0.06], turn: [-48, 0, 0], paint: team, mirror: true}
