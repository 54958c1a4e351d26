name: Guinea Pig
faction: Peer Review
about: Did not read the consent form.
role: extra
tags: [beast]
cost: 10
health: 90
skeleton: rodent
scale: 0.8
mass: 25
speed: 2.4
gait: skitter
character: whiskery
skin: "#d98c3c"
traits: {block: 0}
look:
  - {shape: sphere, on: torso, at: [-0.04, 0, -0.03], size: [0.9, 0.6, 0.6], paint: skin}
  - {shape: sphere, on: torso, at: [0.02, 0, -0.03], size: [0.5, 0.64, 0.64], paint: team}
  - {shape: sphere, on: head, at: [0.08, 0, -0.08], size: [0.26, 0.3, 0.18], color: "#f7f2e6"}
  - {shape: sphere, on: head, at: [0.21, 0, -0.05], size: [0.05, 0.06, 0.04], color: "#f09aa8"}
  - {shape: box, on: head, at: [0.19, 0, -0.15], size: [0.02, 0.06, 0.07], color: "#ffffff"}
  - {shape: sphere, on: head, at: [-0.02, 0.15, 0.09], size: [0.05, 0.14, 0.1], color: "#5b3a22", mirror: true}
