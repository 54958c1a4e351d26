name: Dead tree
about: For crows to sit in.
category: nature
things:
  - {kind: post, height: -0.4, size: [0.5, 0.5, 3.2], color: '#5a4a40'}
look:
  - {shape: cone, at: [0, 0, 3.9], size: [0.5, 0.5, 2.4], color: '#5a4a40'}
  - {shape: cone, at: [0, 0.75, 3.2], size: [0.3, 0.3, 2.2], turn: [-42, 0, 0], color: '#5a4a40'}
  - {shape: cone, at: [0.2, -0.7, 2.7], size: [0.28, 0.28, 2], turn: [50, 12, 0], color: '#65544a'}
  - {shape: cone, at: [-0.55, 0, 3.7], size: [0.2, 0.2, 1.6], turn: [0, -42, 0], color: '#65544a'}
  - {shape: cone, at: [0, 0, 0.2], size: [1, 1, 1], color: '#5a4a40'}
