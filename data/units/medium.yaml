name: Happy Medium
faction: Dead Posh
about: Has three people here who would like a word with you.
role: ranged
cost: 102
health: 65
scale: 0.95
speed: 2.2
gait: waft
character: entranced
weapon: crystal_ball
skin: "#d9a888"
girth: 1.35
look:
  - {shape: skirt, on: pelvis, at: [0.01, 0, -0.13], size: [0.72, 0.8, 0.54], color: "#1f7a78"}
  - {shape: skirt, on: thigh_l, at: [0, 0, -0.01], size: [0.48, 0.43, 0.6], turn: [0, -11, 0], color: "#1f7a78"}
  - {shape: skirt, on: shin_l, at: [0.01, 0, 0.06], size: [0.48, 0.43, 0.5], turn: [0, 11, 0], color: "#1f7a78"}
  - {shape: skirt, on: thigh_r, at: [0, 0, -0.01], size: [0.48, 0.43, 0.6], turn: [0, -11, 0], color: "#1f7a78"}
  - {shape: skirt, on: shin_r, at: [0.01, 0, 0.06], size: [0.48, 0.43, 0.5], turn: [0, 11, 0], color: "#1f7a78"}
  - {shape: sphere, on: head, at: [-0.03, 0, 0.22], size: [0.44, 0.46, 0.32], paint: team}
  - {shape: sphere, on: head, at: [-0.04, 0, 0.4], size: [0.28, 0.3, 0.2], color: "#e0b13e"}
  - {shape: sphere, on: head, at: [0.19, 0, 0.2], size: [0.06, 0.1, 0.12], color: "#7dffd8", paint: glow}
  - {shape: ring, on: head, at: [0, 0.18, -0.1], size: [0.15, 0.15, 0.02], turn: [0, 90, 0], color: "#e0b13e", paint: metal, mirror: true}
  - {shape: skirt, on: torso, at: [-0.01, 0, 0.13], size: [0.6, 0.72, 0.2], color: "#7a3a86"}
  - {shape: sphere, on: torso, at: [-0.25, 0.48, 0.6], size: [0.2, 0.2, 0.22], color: "#9dffe4", glow: 1, opacity: 0.45, mirror: true}
  - {shape: cone, on: torso, at: [-0.27, 0.43, 0.42], size: [0.17, 0.17, 0.3], turn: [162, 0, 0], color: "#9dffe4", glow: 1, opacity: 0.45, mirror: true}
