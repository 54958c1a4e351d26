name: Limb plates
kind: plate
parts: [arm, forearm, thigh, shin]
mass: 10
reduction: 0.4
resistance: 100
padding: 50
durability: 900
look:
  - {shape: dome, on: arm_l, at: [0, 0.02, 0.16], size: [0.26, 0.26, 0.16], turn: [-25, 0, 0], color: "#c3cad4", paint: metal}
  - {shape: dome, on: arm_r, at: [0, -0.02, 0.16], size: [0.26, 0.26, 0.16], turn: [25, 0, 0], color: "#c3cad4", paint: metal}
  - {shape: capsule, on: forearm_l, size: [0.165, 0.165, 0.42], turn: [0, -11, 0], color: "#aab2be", paint: metal}
  - {shape: capsule, on: forearm_r, size: [0.165, 0.165, 0.42], turn: [0, -11, 0], color: "#aab2be", paint: metal}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.5], turn: [0, -11, 0], color: "#aab2be", paint: metal}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.5], turn: [0, -11, 0], color: "#aab2be", paint: metal}
  - {shape: sphere, on: shin_l, at: [0.07, 0, 0.21], size: [0.2, 0.22, 0.2], color: "#c3cad4", paint: metal}
  - {shape: sphere, on: shin_r, at: [0.07, 0, 0.21], size: [0.2, 0.22, 0.2], color: "#c3cad4", paint: metal}
  - {shape: capsule, on: shin_l, size: [0.19, 0.19, 0.48], turn: [0, 11, 0], color: "#aab2be", paint: metal}
  - {shape: capsule, on: shin_r, size: [0.19, 0.19, 0.48], turn: [0, 11, 0], color: "#aab2be", paint: metal}
