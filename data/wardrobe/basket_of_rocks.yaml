name: Basket of rocks
slot: back
look:
  - {shape: cylinder, on: torso, at: [-0.36, 0, 0], size: [0.36, 0.44, 0.4], color: "#9a6a3a"}
  - {shape: sphere, on: torso, at: [-0.37, 0.07, 0.26], size: [0.28, 0.28, 0.28], color: "#8b8880"}
  - {shape: sphere, on: torso, at: [-0.36, -0.12, 0.22], size: [0.22, 0.22, 0.22], color: "#9a9a9a"}
