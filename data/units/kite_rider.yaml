name: Kite Rider
faction: Paper Lantern
about: Looks down on everybody, then shoots them.
role: specialist
cost: 135
health: 45
scale: 0.9
speed: 3.4
gait: {extends: dash, carriage: soaring}
character: keen
weapon: {extends: bow, cooldown: 2, shot: {range: 16}}
skin: "#e9bd92"
abilities:
  - {effect: hover, height: 2.6, duration: 14, cooldown: 19}
look:
  - {shape: box, on: torso, at: [-0.24, 0, 0.3], size: [0.02, 1.35, 1.35], turn: [45, 0, 0], color: "#f1ead6"}
  - {shape: cylinder, on: torso, at: [-0.24, 0, 0.3], size: [0.75, 0.75, 0.035], turn: [0, 90, 0], paint: team}
  - {shape: box, on: torso, at: [-0.22, 0, 0.3], size: [0.035, 1.95, 0.035], color: "#9a6a3a"}
  - {shape: box, on: torso, at: [-0.22, 0, 0.3], size: [0.035, 0.035, 1.95], color: "#9a6a3a"}
  - {shape: dome, on: head, at: [-0.01, 0, 0.14], size: [0.33, 0.33, 0.13], color: "#4a2f24"}
