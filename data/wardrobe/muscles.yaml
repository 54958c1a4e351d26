name: Muscles
slot: arms
look:
  - {shape: sphere, on: arm_l, at: [0, 0, 0.02], size: [0.23, 0.22, 0.4], paint: skin}
  - {shape: sphere, on: arm_r, at: [0, 0, 0.02], size: [0.23, 0.22, 0.4], paint: skin}
