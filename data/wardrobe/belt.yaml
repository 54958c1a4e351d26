name: Belt
slot: waist
look:
  - {shape: cylinder, on: torso, at: [0, 0, -0.15], size: [0.33, 0.35, 0.06], color: "#3d2b1c"}
