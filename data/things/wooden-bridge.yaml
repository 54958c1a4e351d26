name: Footbridge
about: Eight metres of boards, which a hard landing goes through.
category: buildings
kind: platform
size: [8, 3, 0.3]
height: -0.15
color: '#b08250'
strength: 4000
look:
  - {shape: box, at: [-3.5, 0, 0.04], size: [0.94, 3, 0.22], color: '#b08250'}
  - {shape: box, at: [-2.5, 0, 0.04], size: [0.94, 3, 0.22], color: '#a07446'}
  - {shape: box, at: [-1.5, 0, 0.04], size: [0.94, 3, 0.22], color: '#bc8f5b'}
  - {shape: box, at: [-0.5, 0, 0.04], size: [0.94, 3, 0.22], color: '#b08250'}
  - {shape: box, at: [0.5, 0, 0.04], size: [0.94, 3, 0.22], color: '#a07446'}
  - {shape: box, at: [1.5, 0, 0.04], size: [0.94, 3, 0.22], color: '#bc8f5b'}
  - {shape: box, at: [2.5, 0, 0.04], size: [0.94, 3, 0.22], color: '#b08250'}
  - {shape: box, at: [3.5, 0, 0.04], size: [0.94, 3, 0.22], color: '#a07446'}
  - {shape: box, at: [0, 1.1, -0.15], size: [8, 0.3, 0.25], color: '#6b4a30', mirror: true}
  - {shape: cylinder, at: [-3.8, 1.45, 0.3], size: [0.2, 0.2, 1.5], color: '#6b4a30', mirror: true}
  - {shape: cylinder, at: [0, 1.45, 0.3], size: [0.2, 0.2, 1.5], color: '#6b4a30', mirror: true}
  - {shape: cylinder, at: [3.8, 1.45, 0.3], size: [0.2, 0.2, 1.5], color: '#6b4a30', mirror: true}
  - {shape: cylinder, at: [0, 1.45, 0.9], size: [0.06, 0.06, 7.6], turn: [0, 90, 0], color: '#d9c9a0', mirror: true}
