name: The Dowager
faction: Dead Posh
about: Will not have people lying about on the lawn.
role: support
cost: 215
health: 90
scale: 1.05
speed: 2.2
gait: sail
character: imperious
offhand: handbell
skin: "#d8cfd8"
girth: 0.85
traits: {will: 8, morale: 500}
abilities:
  - {effect: raise, target: corpse, range: 14, health: 0.8, limit: 10, cooldown: 2.5, beam: drain, color: "#7dffb0"}
look:
  - {shape: dome, on: pelvis, at: [-0.04, 0, -0.08], size: [0.86, 0.9, 0.4], color: "#3a2648"}
  - {shape: cylinder, on: pelvis, at: [-0.04, 0, -0.3], size: [0.88, 0.92, 0.06], paint: team}
  - {shape: skirt, on: pelvis, at: [-0.04, 0, -0.44], size: [1.14, 1.16, 0.56], color: "#3a2648"}
  - {shape: ring, on: pelvis, at: [-0.04, 0, -0.71], size: [1.2, 1.22, 0.07], color: "#d8d2e0"}
  - {shape: sphere, on: head, at: [-0.09, 0, 0.06], size: [0.28, 0.34, 0.26], color: "#c9c6d2"}
  - {shape: cylinder, on: head, at: [-0.02, 0, 0.16], size: [0.78, 0.78, 0.03], turn: [10, -10, 0], color: "#241a2e"}
  - {shape: dome, on: head, at: [-0.035, -0.015, 0.24], size: [0.32, 0.32, 0.16], turn: [10, -10, 0], paint: team}
  - {shape: sphere, on: head, at: [-0.2, 0.08, 0.44], size: [0.16, 0.06, 0.56], turn: [-12, -28, 0], color: "#7dffb0", glow: 0.6}
  - {shape: sphere, on: head, at: [0.13, 0.03, 0.27], size: [0.13, 0.12, 0.13], color: "#f1ead6"}
  - {shape: cone, on: head, at: [0.2, 0, -0.02], size: [0.05, 0.05, 0.13], turn: [0, 80, 0], paint: skin}
  - {shape: ring, on: torso, at: [0.04, 0, 0.19], size: [0.34, 0.34, 0.05], turn: [0, 25, 0], color: "#f7f7f2"}
  - {shape: capsule, on: forearm_l, at: [-0.008, 0, 0.04], size: [0.16, 0.16, 0.34], turn: [0, -11, 0], color: "#241a2e"}
  - {shape: capsule, on: forearm_r, at: [-0.008, 0, 0.04], size: [0.16, 0.16, 0.34], turn: [0, -11, 0], color: "#241a2e"}
