name: Ogre's face
slot: face
look:
  - {shape: sphere, on: head, at: [0.16, 0, -0.03], size: [0.11, 0.09, 0.11], color: "#c08868"}
  - {shape: box, on: head, at: [0.125, 0, 0.095], size: [0.05, 0.22, 0.035], color: "#3d2b1c"}
  - {shape: cone, on: head, at: [0.135, 0.06, -0.08], size: [0.03, 0.03, 0.08], color: "#f1ead6", mirror: true}
  - {shape: sphere, on: head, at: [0, 0.16, 0], size: [0.05, 0.07, 0.11], paint: skin, mirror: true}
