name: The Narrow Gate
about: One long wall, and one way through it.
size: [112, 80]
ground_color: '#93ad55'
sky_color: '#6fa5dc'
haze_color: '#f1e6d0'
ground:
  hills: {height: 3, width: 24, seed: 9}
  patches:
    - {size: [56, 44], edge: 14}
    - {size: [6, 80], edge: 10}
things:
  - {kind: wall, at: [0, 22.75], size: [1.2, 34.5, 4], mirror: y, color: '#c2b8a5'}
  - {kind: box, height: 7.6, size: [2.6, 3, 1.2], color: '#b5ab98'}
decor:
  - {model: tower, at: [0, 3.5], mirror: y}
  - {model: tower, at: [0, 31.5], scale: 0.75, mirror: y}
  - {model: battlement, at: [0, 7.5], height: 4, count: 8, step: [0, 4], mirror: y}
  - {model: flagstones, at: [2, 0], count: 7, step: [4, 0], mirror: x}
  - {model: brazier, at: [2.7, 4.6], mirror: xy}
  - {model: cottage, at: [14, 33], facing: -90}
  - {model: cottage, at: [26, 34], facing: -100}
  - {model: cottage, at: [18, -34], facing: 80}
  - {model: tent, at: [-14, 32], count: 3, step: [-7, 1.5], facing: -90, mirror: y}
  - {model: maple, area: [108, 76], clear: 34, count: 26}
  - {model: bush, area: [108, 76], clear: 26, count: 40}
zones:
  - {at: [-25, 0], size: [42, 54]}
  - {at: [25, 0], size: [42, 54]}
