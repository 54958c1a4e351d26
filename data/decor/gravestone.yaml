name: Gravestone
about: He lost the last one.
category: ornaments
look:
  - {shape: box, at: [0, 0, 0.3], size: [0.18, 0.7, 0.9], color: '#9a9790'}
  - {shape: cylinder, at: [0, 0, 0.75], size: [0.7, 0.7, 0.18], turn: [0, 90, 0], color: '#9a9790'}
  - {shape: box, at: [0, 0, 0.65], size: [0.2, 0.4, 0.06], color: '#5f5c58'}
  - {shape: box, at: [0, 0, 0.48], size: [0.2, 0.3, 0.06], color: '#5f5c58'}
  - {shape: dome, at: [0.85, 0, 0.08], size: [1.5, 0.75, 0.25], color: '#7a5f43'}
