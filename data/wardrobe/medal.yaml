name: Medal
slot: neck
look:
  - {shape: box, on: torso, at: [0.152, 0.04, 0.135], size: [0.02, 0.04, 0.17], turn: [-26, -20, 0], paint: team, mirror: true}
  - {shape: cylinder, on: torso, at: [0.18, 0, 0.03], size: [0.12, 0.105, 0.02], turn: [0, 90, 0], color: "#e0b13e", paint: metal}
