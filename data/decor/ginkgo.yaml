extends: oak
name: Ginkgo
about: A tree in tiers of gold.
look:
  - {shape: sphere, at: [0, 0, 3.7], size: [4.6, 4.6, 1.9], color: '#e3a52c'}
  - {shape: sphere, at: [0.3, -0.2, 4.9], size: [3.5, 3.5, 1.7], color: '#f2c23e'}
  - {shape: sphere, at: [-0.1, 0.1, 5.9], size: [2.1, 2.1, 1.4], color: '#fadb66'}
