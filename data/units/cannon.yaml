extends: catapult
name: The Last Word
faction: Powder Club
about: Ends arguments, and rolls back a little.
cost: 560
weapon: cannon
look:
  - {shape: box, on: chassis, at: [0.2, 0.38, 0.48], size: [0.7, 0.12, 0.75], color: "#24222b", mirror: true}
  - {shape: sphere, on: chassis, at: [-0.35, 0.4, 0.27], size: [0.3, 0.3, 0.3], color: "#4d525a", paint: metal, mirror: true}
  - {shape: cylinder, on: chassis, at: [-1.15, 0, 1.1], size: [0.04, 0.04, 2], color: "#9a6a3a"}
  - {shape: box, on: chassis, at: [-1.45, 0, 1.85], size: [0.6, 0.02, 0.4], paint: team}
