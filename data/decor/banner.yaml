category: ornaments
look:
  - {shape: cylinder, at: [0, 0, 2], size: [0.09, 0.09, 4.4], color: '#6b4a30'}
  - {shape: sphere, at: [0, 0, 4.25], size: [0.2, 0.2, 0.2], color: '#e8c04c', paint: metal}
  - {shape: box, at: [0, 0.65, 3.7], size: [0.03, 1.2, 0.75], color: '#f0c23e'}
  - {shape: box, at: [0, 0.65, 3.7], size: [0.04, 1.2, 0.2], color: '#7b3f8c'}
