name: Powder keg
slot: back
look:
  - {shape: capsule, on: torso, at: [-0.36, 0, 0.18], size: [0.52, 0.52, 0.72], color: "#9a6a3a"}
  - {shape: ring, on: torso, at: [-0.36, 0, 0.32], size: [0.55, 0.55, 0.05], color: "#4d525a", paint: metal}
  - {shape: ring, on: torso, at: [-0.36, 0, 0.04], size: [0.55, 0.55, 0.05], color: "#4d525a", paint: metal}
  - {shape: cylinder, on: torso, at: [-0.36, 0, 0.62], size: [0.03, 0.03, 0.22], color: "#d8c08a"}
  - {shape: sphere, on: torso, at: [-0.36, 0, 0.76], size: [0.14, 0.14, 0.14], color: "#ffa030", paint: glow}
