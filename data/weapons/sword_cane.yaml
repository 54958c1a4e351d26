extends: sword
name: Sword cane
cooldown: 0.4
hold: {at: [0.42, -0.12, -0.2], turn: [8, 35, 0]}
look:
  - {shape: blade, at: [0, 0, 0.49], size: [0.055, 0.03, 0.86], color: "#d3d9e0", paint: metal}
  - {shape: cylinder, size: [0.045, 0.045, 0.22], color: "#1d1a26"}
  - {shape: sphere, at: [0, 0, -0.13], size: [0.1, 0.1, 0.1], color: "#d01838", paint: glow}
