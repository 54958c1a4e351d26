name: Skullcap
slot: hat
look:
  - {shape: dome, on: head, at: [-0.01, 0, 0.14], size: [0.32, 0.32, 0.12], paint: team}
