name: Brigandine
kind: plate
parts: [torso, pelvis]
mass: 8
reduction: 0.3
resistance: 100
padding: 40
durability: 600
flexibility: 0.4
mobility: 0.8
look:
  - {shape: cylinder, on: torso, at: [0, 0, -0.03], size: [0.38, 0.39, 0.34], paint: team}
  - {shape: ring, on: torso, at: [0, 0, 0.12], size: [0.41, 0.42, 0.04], color: "#c9a24a", paint: metal}
  - {shape: ring, on: torso, at: [0, 0, -0.19], size: [0.41, 0.42, 0.05], color: "#3d2c1f"}
  - {shape: sphere, on: torso, at: [0.18, 0.06, 0.04], size: [0.035, 0.035, 0.035], color: "#c9a24a", paint: metal, mirror: true}
  - {shape: sphere, on: torso, at: [0.18, 0.06, -0.08], size: [0.035, 0.035, 0.035], color: "#c9a24a", paint: metal, mirror: true}
