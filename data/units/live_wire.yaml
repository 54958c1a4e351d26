name: Professor Livewire
faction: Peer Review
about: His findings reach five people at once.
role: ranged
cost: 300
health: 70
speed: 2.3
gait: jitter
character: crackling
girth: 0.8
abilities:
  - effect: damage
    target: enemy
    range: 12
    amount: 30
    chain: {count: 4, range: 4, fade: 0.75}
    cooldown: 3.2
    beam: lightning
    gesture: discharge
look:
  - {shape: skirt, on: pelvis, at: [-0.01, 0, -0.14], size: [0.56, 0.62, 0.58], color: "#f2f4f5"}
  - {shape: capsule, on: arm_l, size: [0.175, 0.175, 0.46], turn: [6, 4, 0], color: "#f2f4f5"}
  - {shape: capsule, on: forearm_l, at: [-0.008, 0, 0.04], size: [0.16, 0.16, 0.34], turn: [0, -11, 0], color: "#2b2d33"}
  - {shape: capsule, on: arm_r, size: [0.175, 0.175, 0.46], turn: [-6, 4, 0], color: "#f2f4f5"}
  - {shape: capsule, on: forearm_r, at: [-0.008, 0, 0.04], size: [0.16, 0.16, 0.34], turn: [0, -11, 0], color: "#2b2d33"}
  - {shape: cone, on: head, at: [-0.03, 0, 0.26], size: [0.16, 0.14, 0.32], color: "#f7f7f2"}
  - {shape: cone, on: head, at: [-0.03, 0.16, 0.2], size: [0.15, 0.15, 0.34], turn: [-42, 0, 0], color: "#f7f7f2", mirror: true}
  - {shape: cone, on: head, at: [-0.04, 0.26, 0.04], size: [0.15, 0.15, 0.32], turn: [-85, 0, 0], color: "#f7f7f2", mirror: true}
  - {shape: ring, on: head, at: [0.16, 0.072, 0.02], size: [0.16, 0.16, 0.035], turn: [0, 90, 0], color: "#2b2d33", mirror: true}
  - {shape: box, on: torso, at: [-0.29, 0, -0.02], size: [0.24, 0.38, 0.42], paint: team}
  - {shape: cylinder, on: torso, at: [-0.31, 0, 0.56], size: [0.13, 0.13, 0.8], color: "#c8703a", paint: metal}
  - {shape: ring, on: torso, at: [-0.31, 0, 0.6], size: [0.24, 0.24, 0.05], color: "#f1ead6"}
  - {shape: ring, on: torso, at: [-0.31, 0, 0.76], size: [0.3, 0.3, 0.05], color: "#f1ead6"}
  - {shape: ring, on: torso, at: [-0.31, 0, 0.96], size: [0.54, 0.54, 0.14], color: "#d3d9e0", paint: metal}
  - {shape: sphere, on: torso, at: [-0.31, 0, 1.08], size: [0.24, 0.24, 0.24], color: "#9de0ff", paint: glow}
  - {shape: sphere, on: forearm_l, at: [0.04, 0, -0.22], size: [0.12, 0.12, 0.12], color: "#9de0ff", paint: glow}
  - {shape: sphere, on: forearm_r, at: [0.04, 0, -0.22], size: [0.12, 0.12, 0.12], color: "#9de0ff", paint: glow}
  - {shape: skirt, on: thigh_l, at: [0, 0, 0.02], size: [0.4, 0.36, 0.54], turn: [0, -11, 0], color: "#f2f4f5"}
  - {shape: skirt, on: thigh_r, at: [0, 0, 0.02], size: [0.4, 0.36, 0.54], turn: [0, -11, 0], color: "#f2f4f5"}
