name: Sparks
slot: hands
look:
  - {shape: sphere, on: forearm_l, at: [0.04, 0, -0.22], size: [0.12, 0.12, 0.12], color: "#9de0ff", paint: glow}
  - {shape: sphere, on: forearm_r, at: [0.04, 0, -0.22], size: [0.12, 0.12, 0.12], color: "#9de0ff", paint: glow}
