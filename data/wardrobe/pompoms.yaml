name: Pompoms
slot: body
look:
  - {shape: sphere, on: torso, at: [0.17, 0, 0.06], size: [0.08, 0.08, 0.08], color: "#ffd93a"}
  - {shape: sphere, on: torso, at: [0.175, 0, -0.07], size: [0.08, 0.08, 0.08], color: "#ffd93a"}
