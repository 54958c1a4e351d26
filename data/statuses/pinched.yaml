# Held by the ankle.
duration: 1.5
roots: true
damage: 6
shorter_on_heavy: true
stacking: longest
look:
  - {shape: sphere, on: feet, at: [0.2, 0.16, 0.16], size: [0.2, 0.14, 0.16], color: "#e3a869"}
  - {shape: cone, on: feet, at: [0.06, 0.24, 0.2], size: [0.09, 0.09, 0.26], turn: [0, -80, -20], color: "#e3a869"}
  - {shape: cone, on: feet, at: [0.07, 0.07, 0.2], size: [0.07, 0.07, 0.22], turn: [0, -80, 20], color: "#f6d9b8"}
