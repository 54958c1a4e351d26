name: Snowballer
faction: Cold Feet
about: It hardly hurts. It just goes down your neck.
role: ranged
cost: 50
health: 55
scale: 0.9
speed: 2.5
gait: waddle
character: keen
weapon: snowball
girth: 1.45
abilities:
  - {trigger: hit, target: enemy, effect: freeze, duration: 1.6, cooldown: 1}
look:
  - {shape: ring, on: head, at: [0.05, 0, 0], size: [0.46, 0.46, 0.14], turn: [0, 90, 0], color: "#f7f7f2"}
  - {shape: sphere, on: head, at: [-0.08, 0, 0.02], size: [0.32, 0.42, 0.42], paint: team}
  - {shape: sphere, on: head, at: [-0.08, 0, 0.29], size: [0.15, 0.15, 0.15], color: "#f7f7f2"}
  - {shape: ring, on: pelvis, at: [0, 0, -0.04], size: [0.36, 0.43, 0.12], color: "#f7f7f2"}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: team}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: team}
