name: Breastplate
kind: plate
parts: [torso, pelvis]
mass: 9
reduction: 0.45
resistance: 120
padding: 60
durability: 1000
look:
  - {shape: sphere, on: torso, at: [0.02, 0, 0.02], size: [0.45, 0.44, 0.48], color: "#c3cad4", paint: metal}
  - {shape: box, on: torso, at: [0.02, 0, 0.02], size: [0.46, 0.07, 0.26], paint: team}
  - {shape: dome, on: pelvis, at: [0, 0, 0.04], size: [0.4, 0.47, 0.24], color: "#aab2be", paint: metal}
