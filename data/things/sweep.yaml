name: Mill sweep
about: A beam that goes round at the height of a belt, with a sack at each end.
category: moving
kind: box
size: [0.4, 9, 0.4]
height: 0.75
mass: 400
moves: {spin: 80}
hurts: {impact: 0.25}
look:
  - {shape: box, size: [0.36, 9, 0.36], color: '#9a6a3a'}
  - {shape: capsule, at: [0, 3.75, 0], size: [0.66, 0.66, 1.7], turn: [90, 0, 0], color: '#f3e7cb', mirror: true}
  - {shape: cylinder, at: [0, 3.75, 0], size: [0.69, 0.69, 0.3], turn: [90, 0, 0], color: '#c8452f', mirror: true}
  - {shape: box, at: [0, 1.7, 0], size: [0.42, 0.14, 0.42], color: '#4a4546', paint: metal, mirror: true}
  - {shape: cylinder, at: [0, 0, 0.1], size: [0.42, 0.42, 2.1], color: '#6b4a30'}
  - {shape: cylinder, at: [0, 0, -0.88], size: [2, 2, 0.14], color: '#aaa08e'}
  - {shape: cone, at: [0, 0, 1.35], size: [1.1, 1.1, 0.6], color: '#c8452f'}
  - {shape: cylinder, at: [0, 1.3, 0.6], size: [0.05, 0.05, 2.7], turn: [71, 0, 0], color: '#d9c9a0', mirror: true}
