name: Stairs
about: They climb two metres, the way that they face.
category: fort
kind: ramp
size: [5, 2.4, 2]
look:
  - {shape: wedge, at: [0, 0, -0.02], size: [5, 2.2, 1.96], color: '#aaa08e'}
  - {shape: box, at: [-2.035, 0, -0.875], size: [0.32, 2.3, 0.25], color: '#c2b8a5'}
  - {shape: box, at: [-1.41, 0, -0.625], size: [0.32, 2.3, 0.25], color: '#d2c9b7'}
  - {shape: box, at: [-0.785, 0, -0.375], size: [0.32, 2.3, 0.25], color: '#c2b8a5'}
  - {shape: box, at: [-0.16, 0, -0.125], size: [0.32, 2.3, 0.25], color: '#d2c9b7'}
  - {shape: box, at: [0.465, 0, 0.125], size: [0.32, 2.3, 0.25], color: '#c2b8a5'}
  - {shape: box, at: [1.09, 0, 0.375], size: [0.32, 2.3, 0.25], color: '#d2c9b7'}
  - {shape: box, at: [1.715, 0, 0.625], size: [0.32, 2.3, 0.25], color: '#c2b8a5'}
  - {shape: box, at: [2.34, 0, 0.875], size: [0.32, 2.3, 0.25], color: '#d2c9b7'}
  - {shape: wedge, at: [0, 1.15, 0.05], size: [5, 0.2, 2.1], color: '#9d9382', mirror: true}
  - {shape: box, at: [0, 0, -1.4], size: [5, 2.4, 0.8], color: '#aaa08e'}
