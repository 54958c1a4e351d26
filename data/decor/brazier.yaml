category: ornaments
look:
  - {shape: cone, at: [0, 0, 0.5], size: [0.45, 0.45, 1], color: '#3d3a3c', paint: metal}
  - {shape: dome, at: [0, 0, 0.95], size: [0.8, 0.8, 0.35], turn: [180, 0, 0], color: '#4a4546', paint: metal}
  - {shape: cone, at: [0, 0, 1.5], size: [0.55, 0.55, 0.8], color: '#ff9530', paint: glow}
  - {shape: cone, at: [0.12, 0.1, 1.35], size: [0.4, 0.4, 0.5], color: '#ffdb5e', paint: glow, mirror: true}
