name: Mime
faction: Little Top
about: The wall is not there. Hit it, and it hits you back.
role: line
cost: 200
health: 95
scale: 1.05
speed: 2.5
gait: {extends: sneak, crouch: 0.1, lean: 26, knee_lift: 0.26, kick: 0.1, peck: 0, nod: -25, carriage: none}
character: wordless
weapon: baguette
offhand: thin_air
skin: "#fbfbf8"
girth: 0.8
traits: {block: 2.5}
abilities:
  - trigger: block
    target: enemy
    range: 3
    cooldown: 1
    gesture: push_wall
    effects:
      - {effect: knock_back, speed: 4.5, beam: rings, color: "#ffffff"}
      - {effect: damage, amount: 10}
look:
  - {shape: sphere, on: head, at: [-0.02, -0.03, 0.15], size: [0.4, 0.4, 0.12], turn: [14, -8, 0], color: "#24222b"}
  - {shape: cylinder, on: head, at: [-0.03, -0.045, 0.225], size: [0.025, 0.025, 0.06], color: "#24222b"}
  - {shape: blade, on: head, at: [0.128, 0.075, -0.065], size: [0.02, 0.03, 0.07], turn: [180, 0, 0], color: "#24222b", mirror: true}
  - {shape: cylinder, on: torso, at: [0, 0, -0.12], size: [0.335, 0.335, 0.045], color: "#f7f7f2"}
  - {shape: cylinder, on: torso, at: [0, 0, -0.02], size: [0.35, 0.35, 0.045], color: "#f7f7f2"}
  - {shape: cylinder, on: torso, at: [0, 0, 0.08], size: [0.35, 0.35, 0.045], color: "#f7f7f2"}
  - {shape: ring, on: torso, at: [0, 0, 0.22], size: [0.26, 0.28, 0.07], color: "#d8322a"}
  - {shape: blade, on: torso, at: [0.04, 0.2, 0.24], size: [0.1, 0.04, 0.22], turn: [-70, 0, 0], color: "#d8322a"}
  - {shape: sphere, on: pelvis, size: [0.31, 0.39, 0.32], color: "#24222b"}
  - {shape: capsule, on: thigh_l, size: [0.2, 0.2, 0.64], turn: [0, -11, 0], color: "#24222b"}
  - {shape: capsule, on: thigh_r, size: [0.2, 0.2, 0.64], turn: [0, -11, 0], color: "#24222b"}
  - {shape: capsule, on: shin_l, at: [0, 0, 0.03], size: [0.17, 0.17, 0.54], turn: [0, 11, 0], color: "#24222b"}
  - {shape: capsule, on: shin_r, at: [0, 0, 0.03], size: [0.17, 0.17, 0.54], turn: [0, 11, 0], color: "#24222b"}
