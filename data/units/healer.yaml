name: Brother Plaster
faction: Tin Crown
about: Kisses it better, from four paces.
role: support
cost: 85
health: 70
speed: 2.7
gait: shuffle
girth: 1.25
traits: {morale: 80}
abilities:
  - {effect: heal, target: friend, range: 4, amount: 22, cooldown: 1}
look:
  - {shape: skirt, on: pelvis, at: [0.01, 0, -0.12], size: [0.56, 0.63, 0.5], color: "#f7f7f2"}
  - {shape: skirt, on: thigh_l, at: [0, 0, -0.01], size: [0.44, 0.4, 0.6], turn: [0, -11, 0], color: "#f7f7f2"}
  - {shape: skirt, on: shin_l, at: [0.01, 0, 0.06], size: [0.44, 0.4, 0.5], turn: [0, 11, 0], color: "#f7f7f2"}
  - {shape: skirt, on: thigh_r, at: [0, 0, -0.01], size: [0.44, 0.4, 0.6], turn: [0, -11, 0], color: "#f7f7f2"}
  - {shape: skirt, on: shin_r, at: [0.01, 0, 0.06], size: [0.44, 0.4, 0.5], turn: [0, 11, 0], color: "#f7f7f2"}
  - {shape: cone, on: head, at: [0, 0, 0.33], size: [0.2, 0.33, 0.46], color: "#f7f7f2"}
  - {shape: box, on: head, at: [0.07, 0, 0.24], size: [0.05, 0.07, 0.2], paint: team}
  - {shape: ring, on: head, at: [0, 0, 0.62], size: [0.3, 0.3, 0.035], color: "#ffd870", paint: glow}
  - {shape: box, on: torso, at: [-0.29, 0, 0], size: [0.2, 0.38, 0.36], color: "#f7f7f2"}
  - {shape: sphere, on: torso, at: [-0.39, 0, 0], size: [0.05, 0.18, 0.18], color: "#5d8a3a"}
