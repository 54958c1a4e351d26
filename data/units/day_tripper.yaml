name: Day Tripper
faction: Cold Feet
about: Came by boat, and wants a souvenir.
cost: 125
health: 110
mass: 82
speed: 2.6
gait: stagger
character: oafish
weapon: axe
armor: [mail]
skin: "#f3c8a8"
look:
  - {shape: dome, on: head, at: [-0.01, 0, 0.15], size: [0.34, 0.34, 0.16], color: "#4d525a", paint: metal}
  - {shape: capsule, on: head, at: [0, 0.21, 0.17], size: [0.09, 0.09, 0.22], turn: [-70, 0, 0], color: "#f1ead6", mirror: true}
  - {shape: cone, on: head, at: [0, 0.3, 0.31], size: [0.09, 0.09, 0.26], turn: [-8, 0, 0], color: "#f1ead6", mirror: true}
  - {shape: cone, on: head, at: [0.12, 0, -0.2], size: [0.18, 0.28, 0.3], turn: [180, 0, 0], color: "#d0652a"}
