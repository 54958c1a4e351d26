extends: fists
name: Custard pie
length: 0.2
radius: 0.12
multiplier: 9
cooldown: 0.4
hold: {at: [0.3, -0.1, 0.05], turn: [0, 40, 0]}
carry: {at: [0.2, -0.25, 0.15], turn: [0, 0, 0]}
abilities:
  - {trigger: hit, target: enemy, effect: status, status: custard, cooldown: 4}
look_length: 0.2
look:
  - {shape: skirt, at: [0, 0, 0.09], size: [0.34, 0.34, 0.07], turn: [180, 0, 0], color: "#d3d9e0", paint: metal}
  - {shape: ring, at: [0, 0, 0.13], size: [0.37, 0.37, 0.06], color: "#d99a4a"}
  - {shape: dome, at: [0, 0, 0.19], size: [0.31, 0.31, 0.13], color: "#fff3c4"}
  - {shape: sphere, at: [0, 0, 0.27], size: [0.07, 0.07, 0.07], color: "#d8322a"}
