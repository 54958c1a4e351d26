name: Bed of spikes
about: Best under a ledge, or behind a shover.
category: hazards
kind: area
size: [3, 3, 0.8]
height: -0.1
hurts: {per_second: 90}
look:
  - {shape: box, at: [0, 0, -0.33], size: [3, 3, 0.2], color: '#4a4546'}
  - {shape: cone, at: [-1.1, 0.37, 0.1], size: [0.26, 0.26, 0.75], color: '#d9dee3', mirror: true, paint: metal}
  - {shape: cone, at: [-1.1, 1.1, 0.1], size: [0.26, 0.26, 0.75], color: '#d9dee3', mirror: true, paint: metal}
  - {shape: cone, at: [-0.37, 0.37, 0.1], size: [0.26, 0.26, 0.75], color: '#d9dee3', mirror: true, paint: metal}
  - {shape: cone, at: [-0.37, 1.1, 0.1], size: [0.26, 0.26, 0.75], color: '#d9dee3', mirror: true, paint: metal}
  - {shape: cone, at: [0.37, 0.37, 0.1], size: [0.26, 0.26, 0.75], color: '#d9dee3', mirror: true, paint: metal}
  - {shape: cone, at: [0.37, 1.1, 0.1], size: [0.26, 0.26, 0.75], color: '#d9dee3', mirror: true, paint: metal}
  - {shape: cone, at: [1.1, 0.37, 0.1], size: [0.26, 0.26, 0.75], color: '#d9dee3', mirror: true, paint: metal}
  - {shape: cone, at: [1.1, 1.1, 0.1], size: [0.26, 0.26, 0.75], color: '#d9dee3', mirror: true, paint: metal}
