# Goes with a change of sides, to show it.
duration: 8
bound: true
shorter_on_heavy: true
spin: 400
look:
  - {shape: ring, on: above, at: [0.04, 0, 0.05], size: [0.5, 0.5, 0.035], color: "#c77dff", paint: glow}
  - {shape: ring, on: above, at: [-0.03, 0, 0.13], size: [0.34, 0.34, 0.035], color: "#ffffff", paint: glow}
  - {shape: ring, on: above, at: [0.02, 0, 0.21], size: [0.19, 0.19, 0.035], color: "#c77dff", paint: glow}
