name: Crinoline
slot: waist
look:
  - {shape: dome, on: pelvis, at: [-0.04, 0, -0.08], size: [0.86, 0.9, 0.4], color: "#3a2648"}
  - {shape: cylinder, on: pelvis, at: [-0.04, 0, -0.3], size: [0.88, 0.92, 0.06], paint: team}
  - {shape: skirt, on: pelvis, at: [-0.04, 0, -0.44], size: [1.14, 1.16, 0.56], color: "#3a2648"}
  - {shape: ring, on: pelvis, at: [-0.04, 0, -0.71], size: [1.2, 1.22, 0.07], color: "#d8d2e0"}
