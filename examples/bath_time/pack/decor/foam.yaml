look:
  - {shape: sphere, at: [0, 0, 0.1], size: [1.3, 1.3, 1.3], color: "#ffffff", opacity: 0.7, glow: 0.2}
  - {shape: sphere, at: [0.6, 0.5, 0], size: [0.8, 0.8, 0.8], color: "#ffe3f6", opacity: 0.7, glow: 0.2, mirror: true}
