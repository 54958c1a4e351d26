name: Spare Clown
faction: Little Top
about: Serves dessert at head height. Takes bad news badly.
role: swarm
cost: 57
health: 65
scale: 0.85
mass: 48
speed: 2.8
gait: {extends: waddle, cadence: 3, stride: 1, knee_lift: 0.24, kick: 0.15, splay: 45, sway: 14, arm_swing: 22}
character: clownish
weapon: custard_pie
skin: "#f7f3ee"
girth: 1.15
traits: {strength: 2.9}
abilities:
  - trigger: friend_death
    range: 3
    if: {chance: 0.4}
    target: self
    uses: 1
    effect: status
    status: {duration: 1.2, frightens: true, haste: 1.3, tags: [flustered], particles: drops}
look:
  - {shape: sphere, on: head, at: [0.175, 0, -0.025], size: [0.095, 0.095, 0.095], color: "#d8322a"}
  - {shape: sphere, on: head, at: [-0.02, 0.17, 0.07], size: [0.19, 0.19, 0.19], color: "#f08a1e", mirror: true}
  - {shape: sphere, on: head, at: [-0.13, 0, 0.05], size: [0.17, 0.24, 0.19], color: "#f08a1e"}
  - {shape: cone, on: head, at: [0, 0.02, 0.27], size: [0.17, 0.17, 0.3], turn: [-10, 0, 0], paint: team}
  - {shape: sphere, on: head, at: [0, 0.047, 0.42], size: [0.08, 0.08, 0.08], color: "#ffd93a"}
  - {shape: ring, on: torso, at: [0, 0, 0.21], size: [0.46, 0.46, 0.1], color: "#f7f7f2"}
  - {shape: sphere, on: torso, at: [0.17, 0, 0.06], size: [0.08, 0.08, 0.08], color: "#ffd93a"}
  - {shape: sphere, on: torso, at: [0.175, 0, -0.07], size: [0.08, 0.08, 0.08], color: "#ffd93a"}
  - {shape: skirt, on: pelvis, at: [0, 0, -0.01], size: [0.54, 0.58, 0.28], turn: [180, 0, 0], color: "#ffd93a"}
  - {shape: ring, on: pelvis, at: [0, 0, 0.13], size: [0.57, 0.61, 0.04], paint: team}
  - {shape: capsule, on: thigh_l, size: [0.26, 0.26, 0.64], turn: [0, -11, 0], color: "#ffd93a"}
  - {shape: capsule, on: thigh_r, size: [0.26, 0.26, 0.64], turn: [0, -11, 0], color: "#ffd93a"}
  - {shape: dome, on: shin_l, at: [0.12, 0, -0.205], size: [0.5, 0.23, 0.17], paint: team}
  - {shape: dome, on: shin_r, at: [0.12, 0, -0.205], size: [0.5, 0.23, 0.17], paint: team}
