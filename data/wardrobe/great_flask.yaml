name: Great flask
slot: back
look:
  - {shape: sphere, on: torso, at: [-0.44, 0, 0.08], size: [0.6, 0.6, 0.6], color: "#d8ecf5", opacity: 0.35}
  - {shape: dome, on: torso, at: [-0.44, 0, -0.04], size: [0.54, 0.54, 0.3], turn: [180, 0, 0], color: "#c050e8", glow: 0.6}
  - {shape: cylinder, on: torso, at: [-0.44, 0, 0.5], size: [0.16, 0.16, 0.32], color: "#d8ecf5", opacity: 0.35}
  - {shape: cylinder, on: torso, at: [-0.44, 0, 0.68], size: [0.18, 0.18, 0.12], paint: team}
