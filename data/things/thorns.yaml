name: Thorns
about: They scratch whoever is pushed in. Nobody enters by choice.
category: hazards
kind: area
size: [3, 3, 1.2]
height: -0.2
hurts: {per_second: 10}
look:
  - {shape: sphere, at: [0.65, 0.7, -0.2], size: [1.8, 1.7, 1.2], color: '#3f5a34', mirror: true}
  - {shape: sphere, at: [-0.65, 0.7, -0.2], size: [1.8, 1.7, 1.2], color: '#4b6638', mirror: true}
  - {shape: cone, at: [1.1, 0.4, 0.45], size: [0.13, 0.13, 0.8], turn: [-11.2, 30.8, 0], color: '#8a5a46', mirror: true}
  - {shape: cone, at: [0.5, 1.1, 0.45], size: [0.13, 0.13, 0.8], turn: [-30.8, 14, 0], color: '#8a5a46', mirror: true}
  - {shape: cone, at: [-0.4, 0.5, 0.45], size: [0.13, 0.13, 0.8], turn: [-14, -11.2, 0], color: '#8a5a46', mirror: true}
  - {shape: cone, at: [-1.1, 1, 0.45], size: [0.13, 0.13, 0.8], turn: [-28, -30.8, 0], color: '#8a5a46', mirror: true}
  - {shape: cone, at: [0.3, 0.2, 0.45], size: [0.13, 0.13, 0.8], turn: [-5.6, 8.4, 0], color: '#8a5a46', mirror: true}
  - {shape: cone, at: [-1.2, 0.2, 0.45], size: [0.13, 0.13, 0.8], turn: [-5.6, -33.6, 0], color: '#8a5a46', mirror: true}
  - {shape: cone, at: [1.15, 1.15, 0.45], size: [0.13, 0.13, 0.8], turn: [-32.2, 32.2, 0], color: '#8a5a46', mirror: true}
  - {shape: sphere, at: [0.8, 0.75, 0.36], size: [0.16, 0.16, 0.16], color: '#c2304a', mirror: true}
  - {shape: sphere, at: [-0.7, 0.8, 0.36], size: [0.16, 0.16, 0.16], color: '#c2304a', mirror: true}
