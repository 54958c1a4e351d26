name: Giant pill
slot: back
look:
  - {shape: capsule, on: torso, at: [-0.32, 0, 0.14], size: [0.26, 0.3, 0.5], color: "#f7f7f2"}
  - {shape: capsule, on: torso, at: [-0.32, 0, -0.08], size: [0.27, 0.31, 0.44], paint: team}
