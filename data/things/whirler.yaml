name: Whirling blade
about: It takes them off at the knee.
category: hazards
kind: box
size: [0.25, 3, 0.12]
height: 0.45
mass: 120
moves: {spin: 320, force: 4000}
hurts: {impact: 2}
look:
  - {shape: blade, at: [0, 0.8, 0], size: [0.42, 0.08, 1.5], turn: [-90, 0, 0], color: '#d9dee3', paint: metal, mirror: true}
  - {shape: cylinder, at: [0, 0, -0.2], size: [0.3, 0.3, 0.62], color: '#4a4546', paint: metal}
  - {shape: dome, at: [0, 0, 0.14], size: [0.5, 0.5, 0.2], color: '#d9a530', paint: metal}
  - {shape: cylinder, at: [0, 0, -0.48], size: [1, 1, 0.06], color: '#35302f'}
