name: Bomb pouches
slot: waist
look:
  - {shape: sphere, on: pelvis, at: [0.03, 0.25, 0], size: [0.2, 0.2, 0.2], color: "#4d525a", paint: metal, mirror: true}
