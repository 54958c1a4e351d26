name: Sweatband
slot: hat
look:
  - {shape: ring, on: head, at: [0, 0, 0.09], size: [0.31, 0.31, 0.05], paint: team}
