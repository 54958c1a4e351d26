name: Mouse ears
slot: hair
skeleton: rodent
look:
  - {shape: sphere, on: head, at: [-0.04, 0.14, 0.17], size: [0.04, 0.21, 0.22], paint: skin, mirror: true}
  - {shape: sphere, on: head, at: [-0.025, 0.14, 0.17], size: [0.03, 0.15, 0.16], color: "#f09aa8", mirror: true}
