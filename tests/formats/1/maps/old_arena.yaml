format: 1
name: The Plinth
about: A small floor with a long drop, and platforms to be knocked through.
size: [40, 40]
ground_color: '#dfc28a'
cliff_color: '#a8805c'
sky_color: '#5a6fc4'
haze_color: '#f8c9a0'
ground:
  cell: 1
  empty: true
  patches:
    - {size: [20, 20]}
things:
  - {kind: platform, at: [5.5, 0], height: 3, size: [4, 6, 0.25], breakable: true, mirror: x}
  - {kind: platform, height: 5.6, size: [4, 6, 0.25], breakable: true}
  - {kind: wall, at: [0, 9.6], size: [6, 0.8, 3.2], color: '#e2d5b8'}
  - {kind: box, at: [0, 9], height: 10.1, size: [20, 2, 0.7], color: '#dcd0b6'}
decor:
  - {model: column, at: [9, 9], scale: 1.92, mirror: x}
  - {model: brazier, at: [9.2, -9.2], mirror: x}
  - {model: banner, at: [3.5, 9.6], facing: -90, mirror: x}
  - {model: sky-rock, area: [130, 130], clear: 36, count: 9, height: -3, absolute: true}
  - {model: cloud, area: [170, 170], count: 28, height: -24, scale: 1.5, absolute: true}
zones:
  - {at: [-4.75, 0], size: [7.5, 15]}
  - {at: [4.75, 0], size: [7.5, 15]}
