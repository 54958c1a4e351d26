name: Powder keg
about: One arrow sets it off, and it sets off its neighbours.
category: breakable
kind: crate
size: [0.7, 0.7, 0.95]
mass: 30
color: '#a8452c'
explodes: {radius: 4, speed: 11, multiplier: 1.2}
look:
  - {shape: cylinder, size: [0.68, 0.68, 0.95], color: '#a8452c'}
  - {shape: sphere, size: [0.8, 0.8, 1.0], color: '#b94e30'}
  - {shape: cylinder, at: [0, 0, 0.3], size: [0.72, 0.72, 0.07], color: '#35302f', paint: metal}
  - {shape: cylinder, at: [0, 0, -0.3], size: [0.72, 0.72, 0.07], color: '#35302f', paint: metal}
  - {shape: cylinder, size: [0.81, 0.81, 0.13], color: '#f2d35b'}
  - {shape: cylinder, at: [0, 0, 0.48], size: [0.56, 0.56, 0.05], color: '#6f2d1d'}
  - {shape: cylinder, at: [0.05, 0, 0.6], size: [0.04, 0.04, 0.26], turn: [0, 22, 0], color: '#f1e6c8'}
