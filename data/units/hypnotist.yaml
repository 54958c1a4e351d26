name: Doctor Drowsy
faction: Little Top
about: You are feeling very, very disloyal.
role: specialist
cost: 200
health: 70
scale: 1.05
speed: 2.2
gait: {extends: glide, crouch: 0.08, cadence: 2.6, kick: 0.25, lean: -20, nod: 25, sway: 9, carriage: beckoning}
character: mesmeric
weapon: pocket_watch
skin: "#e6d2c4"
girth: 0.8
immune: [convert]
abilities:
  - target: enemy
    range: 9
    if: {target_mass_below: 200, target_is_not: [machine]}
    cooldown: 7
    gesture: mesmerise
    effects:
      - {effect: convert, duration: 8, beam: rings, color: "#c77dff"}
      - {effect: status, status: entranced}
look:
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.125], size: [0.42, 0.42, 0.02], color: "#24222b"}
  - {shape: cylinder, on: head, at: [-0.02, 0, 0.36], size: [0.26, 0.26, 0.46], turn: [0, -4, 0], color: "#24222b"}
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.18], size: [0.275, 0.275, 0.09], paint: team}
  - {shape: cylinder, on: head, at: [0.11, 0, 0.4], size: [0.24, 0.24, 0.02], turn: [0, 86, 0], color: "#f7f7f2"}
  - {shape: ring, on: head, at: [0.122, 0, 0.4], size: [0.2, 0.2, 0.025], turn: [0, 86, 0], color: "#8a3fd0"}
  - {shape: ring, on: head, at: [0.122, 0, 0.4], size: [0.1, 0.1, 0.025], turn: [0, 86, 0], color: "#8a3fd0"}
  - {shape: cone, on: head, at: [0.12, 0, -0.19], size: [0.06, 0.07, 0.16], turn: [180, -15, 0], color: "#24222b"}
  - {shape: capsule, on: head, at: [0.152, 0.055, -0.052], size: [0.025, 0.025, 0.12], turn: [0, 99, 93], color: "#24222b", mirror: true}
  - {shape: capsule, on: head, at: [0.145, 0.135, -0.035], size: [0.018, 0.018, 0.1], turn: [0, 55, 98], color: "#24222b", mirror: true}
  - {shape: skirt, on: torso, at: [-0.16, 0, -0.22], size: [0.34, 0.8, 0.9], turn: [0, 8, 0], color: "#5a2d8a"}
  - {shape: sphere, on: torso, at: [0.165, 0, 0.16], size: [0.07, 0.07, 0.07], color: "#e0b13e", paint: metal}
  - {shape: sphere, on: pelvis, size: [0.31, 0.39, 0.32], color: "#24222b"}
  - {shape: capsule, on: thigh_l, size: [0.2, 0.2, 0.64], turn: [0, -11, 0], color: "#24222b"}
  - {shape: capsule, on: thigh_r, size: [0.2, 0.2, 0.64], turn: [0, -11, 0], color: "#24222b"}
  - {shape: capsule, on: shin_l, at: [0, 0, 0.03], size: [0.17, 0.17, 0.54], turn: [0, 11, 0], color: "#24222b"}
  - {shape: capsule, on: shin_r, at: [0, 0, 0.03], size: [0.17, 0.17, 0.54], turn: [0, 11, 0], color: "#24222b"}
