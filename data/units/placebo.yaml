name: Nurse Placebo
faction: Peer Review
about: It is only sugar. Do not tell them, because it works.
role: support
cost: 90
health: 75
speed: 2.7
gait: bustle
character: brisk
offhand: syringe
skin: "#b07a58"
girth: 1.2
traits: {morale: 80}
abilities:
  - {effect: cure, target: friend, range: 9, radius: 2.5, cures: [plague, poisoned, burning, frozen, rooted, tolled, transformed, converted], cooldown: 2, beam: ray, color: "#ff9ad0", gesture: jab_needle}
  - target: friend
    range: 7
    cooldown: 1.6
    gesture: jab_needle
    effects:
      - {effect: heal, amount: 18, beam: ray, color: "#ff9ad0"}
      - {effect: status, status: reassured}
look:
  - {shape: skirt, on: pelvis, at: [0.01, 0, -0.13], size: [0.7, 0.76, 0.54], color: "#f2f4f5"}
  - {shape: sphere, on: head, at: [-0.07, 0, 0.04], size: [0.28, 0.34, 0.3], color: "#2e2019"}
  - {shape: skirt, on: head, at: [0, 0, 0.22], size: [0.24, 0.5, 0.2], turn: [180, 0, 0], color: "#f7f7f2"}
  - {shape: sphere, on: head, at: [0.09, 0, 0.23], size: [0.05, 0.11, 0.11], paint: team}
  - {shape: capsule, on: torso, at: [-0.32, 0, 0.14], size: [0.26, 0.3, 0.5], color: "#f7f7f2"}
  - {shape: capsule, on: torso, at: [-0.32, 0, -0.08], size: [0.27, 0.31, 0.44], paint: team}
  - {shape: capsule, on: shin_l, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], color: "#f2f4f5"}
  - {shape: capsule, on: shin_r, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], color: "#f2f4f5"}
  - {shape: skirt, on: thigh_l, at: [0, 0, 0.02], size: [0.4, 0.36, 0.54], turn: [0, -11, 0], color: "#f2f4f5"}
  - {shape: skirt, on: thigh_r, at: [0, 0, 0.02], size: [0.4, 0.36, 0.54], turn: [0, -11, 0], color: "#f2f4f5"}
