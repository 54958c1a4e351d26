name: Headscarf
slot: hair
look:
  - {shape: sphere, on: head, at: [-0.045, 0, 0.03], size: [0.3, 0.35, 0.33], paint: team}
