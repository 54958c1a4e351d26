name: Dark bob
slot: hair
look:
  - {shape: sphere, on: head, at: [-0.07, 0, 0.04], size: [0.28, 0.34, 0.3], color: "#2e2019"}
