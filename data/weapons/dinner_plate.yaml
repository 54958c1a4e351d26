extends: chakram
name: Dinner plate
penetration: 2.3
shot:
  sticks: false
  look:
    - {shape: cylinder, size: [0.4, 0.4, 0.025], turn: [0, 90, 0], color: "#f7f7f2"}
    - {shape: ring, size: [0.44, 0.44, 0.04], turn: [0, 90, 0], color: "#3f6fc4"}
    - {shape: cylinder, at: [0, 0.05, 0], size: [0.13, 0.13, 0.032], turn: [0, 90, 0], color: "#3f6fc4"}
