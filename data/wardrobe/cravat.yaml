name: Cravat
slot: neck
look:
  - {shape: sphere, on: torso, at: [0.12, 0, 0.07], size: [0.14, 0.17, 0.3], color: "#f7f7f2"}
  - {shape: sphere, on: torso, at: [0.19, 0, 0.08], size: [0.04, 0.08, 0.08], color: "#d01838", paint: glow}
