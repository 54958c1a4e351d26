name: Poncho
slot: body
look:
  - {shape: skirt, on: torso, at: [0, 0, 0.06], size: [0.52, 0.76, 0.36], color: "#c9743a"}
  - {shape: ring, on: torso, at: [0, 0, -0.11], size: [0.54, 0.78, 0.05], paint: team}
