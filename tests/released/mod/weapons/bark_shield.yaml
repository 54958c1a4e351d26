extends: shield
name: Slab of bark
look:
  - {shape: box, size: [0.07, 0.68, 1.08], color: "#5b3a22"}
  - {shape: box, at: [0.04, 0.2, 0.03], size: [0.04, 0.1, 1.14], color: "#9a6a3a", mirror: true}
  - {shape: sphere, at: [0.04, 0, 0.1], size: [0.06, 0.26, 0.26], paint: team}
  - {shape: sphere, at: [0.02, -0.1, 0.55], size: [0.14, 0.34, 0.14], color: "#5d8a3a"}
