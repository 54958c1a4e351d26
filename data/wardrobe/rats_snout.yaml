name: Rat's snout
slot: face
skeleton: rodent
look:
  - {shape: cone, on: head, at: [0.18, 0, -0.04], size: [0.18, 0.2, 0.26], turn: [0, 98, 0], paint: skin}
  - {shape: sphere, on: head, at: [0.31, 0, -0.055], size: [0.07, 0.07, 0.07], color: "#f09aa8"}
  - {shape: box, on: head, at: [0.21, 0, -0.135], size: [0.02, 0.07, 0.1], color: "#f5e6a8"}
  - {shape: cylinder, on: head, at: [0.23, 0, -0.045], size: [0.01, 0.01, 0.42], turn: [78, 0, 0], color: "#f1ead6", mirror: true}
