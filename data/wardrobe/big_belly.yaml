name: Big belly
slot: body
look:
  - {shape: sphere, on: torso, at: [0.04, 0, -0.1], size: [0.46, 0.46, 0.58], paint: skin}
