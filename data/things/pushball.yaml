name: Pushball
about: As tall as a man, and light enough to kick about.
category: moving
kind: ball
size: [2, 2, 2]
mass: 25
look:
  - {shape: sphere, size: [2, 2, 2], color: '#faf4e4'}
  - {shape: sphere, size: [2.04, 2.04, 1.5], color: '#e8483a'}
  - {shape: sphere, size: [1.5, 2.04, 2.04], color: '#4a8fd8'}
  - {shape: sphere, size: [2.04, 1.5, 2.04], color: '#f2c230'}
