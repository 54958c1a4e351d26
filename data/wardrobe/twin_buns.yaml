name: Twin buns
slot: hair
look:
  - {shape: sphere, on: head, at: [-0.03, 0.13, 0.15], size: [0.15, 0.15, 0.15], color: "#24222b", mirror: true}
