name: Lantern pole
slot: back
look:
  - {shape: cylinder, on: torso, at: [-0.2, 0, 0.5], size: [0.03, 0.03, 1.2], color: "#9a6a3a"}
  - {shape: sphere, on: torso, at: [-0.2, 0, 1.15], size: [0.32, 0.32, 0.36], color: "#ffd870", paint: glow}
  - {shape: cylinder, on: torso, at: [-0.2, 0, 1.34], size: [0.18, 0.18, 0.05], paint: team}
