name: Pendulum
about: A brass ball on six metres of rod. It swings across the way that it faces.
category: moving
kind: ball
size: [1.5, 1.5, 1.5]
height: 0.3
mass: 900
moves: {swing: 52, pivot: [0, 0, 6.2], force: 5000}
hurts: {impact: 0.3}
look:
  - {shape: sphere, size: [1.5, 1.5, 1.5], color: '#e3b23c', paint: metal}
  - {shape: ring, size: [1.68, 1.68, 0.16], color: '#7df0e2', paint: glow}
  - {shape: cone, at: [0, 0, 0.95], size: [0.6, 0.6, 0.7], color: '#b98626', paint: metal}
  - {shape: cylinder, at: [0, 0, 3.4], size: [0.12, 0.12, 5.6], color: '#b98626', paint: metal}
  - {shape: cylinder, at: [0, 0, 6.2], size: [0.7, 0.7, 0.7], turn: [0, 90, 0], color: '#e3b23c', paint: metal}
