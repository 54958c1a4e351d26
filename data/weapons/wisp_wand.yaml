name: Wisp wand
mass: 0.6
length: 0.55
butt: 0.08
multiplier: 12
penetration: 1.5
cooldown: 2.4
hold: {at: [0.42, -0.02, -0.02], turn: [0, 90, 0]}
carry: {at: [0.3, -0.06, -0.28], turn: [0, 25, 0]}
reload: twirl
shot:
  speed: 12
  range: 18
  count: 3
  fan: 90
  interval: 0.15
  gravity: 0
  homing: 40
  draw: 0.6
  mass: 0.2
  spin: 2
  spin_axis: roll
  look:
    - {shape: sphere, size: [0.16, 0.16, 0.16], color: "#d6fff0", paint: glow}
    - {shape: sphere, at: [0, 0, -0.04], size: [0.3, 0.3, 0.38], color: "#4de8c0", glow: 1, opacity: 0.45}
    - {shape: cone, at: [0, 0, -0.45], size: [0.22, 0.22, 0.8], turn: [180, 0, 0], color: "#3ab8e8", glow: 1, opacity: 0.4}
    - {shape: sphere, at: [0, 0.16, -0.4], size: [0.05, 0.05, 0.05], color: "#d6fff0", paint: glow, mirror: true}
look:
  - {shape: cylinder, at: [0, 0, 0.18], size: [0.035, 0.035, 0.54], color: "#3b2b45"}
  - {shape: cylinder, size: [0.05, 0.05, 0.14], paint: team}
  - {shape: ring, at: [0, 0, 0.53], size: [0.2, 0.2, 0.025], turn: [90, 0, 0], color: "#e0b13e", paint: metal}
  - {shape: sphere, at: [0, 0, 0.53], size: [0.11, 0.11, 0.11], color: "#7dffd8", paint: glow}
