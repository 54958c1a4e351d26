name: Signpost
about: The battle is that way.
category: ornaments
look:
  - {shape: cylinder, at: [0, 0, 1], size: [0.13, 0.13, 2.6], color: '#6b4a30'}
  - {shape: box, at: [0, 0.35, 2], size: [0.06, 1.1, 0.28], color: '#c99d66'}
  - {shape: box, at: [0, 0.9, 2], size: [0.06, 0.2, 0.2], turn: [45, 0, 0], color: '#c99d66'}
  - {shape: box, at: [0.2, -0.25, 1.6], size: [0.06, 1, 0.26], turn: [0, 0, 35], color: '#b38249'}
