name: Mail shirt
kind: mail
parts: [torso, pelvis, arm]
mass: 9
reduction: 0.25
resistance: 70
padding: 40
durability: 1000
flexibility: 0.2
look:
  - {shape: capsule, on: torso, size: [0.36, 0.37, 0.49], color: "#7d838c"}
  - {shape: cylinder, on: pelvis, at: [0, 0, -0.07], size: [0.34, 0.43, 0.24], color: "#7d838c"}
  - {shape: capsule, on: arm_l, at: [0, 0, 0.03], size: [0.18, 0.18, 0.34], color: "#7d838c"}
  - {shape: capsule, on: arm_r, at: [0, 0, 0.03], size: [0.18, 0.18, 0.34], color: "#7d838c"}
  - {shape: box, on: torso, at: [0, 0, -0.03], size: [0.375, 0.17, 0.4], paint: team}
