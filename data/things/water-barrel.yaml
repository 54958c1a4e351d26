name: Barrel
about: It topples and bursts, and is only full of rain.
category: breakable
kind: crate
size: [0.8, 0.8, 1.1]
mass: 35
color: '#9a6a3a'
strength: 400
look:
  - {shape: cylinder, size: [0.76, 0.76, 1.1], color: '#9a6a3a'}
  - {shape: sphere, size: [0.9, 0.9, 1.2], color: '#a5743f'}
  - {shape: cylinder, at: [0, 0, 0.3], size: [0.83, 0.83, 0.07], color: '#4a4546', paint: metal}
  - {shape: cylinder, at: [0, 0, -0.3], size: [0.83, 0.83, 0.07], color: '#4a4546', paint: metal}
  - {shape: cylinder, at: [0, 0, 0.57], size: [0.64, 0.64, 0.07], color: '#5aa7c7'}
