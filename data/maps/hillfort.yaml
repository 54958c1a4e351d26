name: Crow Hill Fort
about: A stockade on a hill, with a gate in front and a postern on each side.
size: [128, 96]
ground_color: '#79a458'
cliff_color: '#8a765e'
sky_color: '#6796cc'
haze_color: '#dfe6e4'
ground:
  hills: {height: 2.5, width: 26, seed: 21}
  patches:
    - {at: [-32, 0], size: [30, 36], edge: 16}
    - {at: [22, 0], size: [28, 28], height: 4, edge: 22}
things:
  - {kind: ramp, at: [24.5, 0], size: [6, 3, 2], color: '#8b6239'}
  - {kind: box, at: [30, 0], size: [5, 9, 2], color: '#a07446'}
  - {kind: crate, at: [32, 10], count: 3}
  - {kind: crate, at: [30.9, 10.3], count: 2, facing: 20}
decor:
  - {model: palisade, at: [10, 4], count: 3, step: [0, 4], mirror: y}
  - {model: palisade, at: [34, -12], count: 7, step: [0, 4]}
  - {model: palisade, at: [12, 14], facing: 90, count: 3, step: [4, 0], mirror: y}
  - {model: palisade, at: [28, 14], facing: 90, count: 2, step: [4, 0], mirror: y}
  - {model: tower, at: [10, 14], scale: 0.55, mirror: y}
  - {model: tower, at: [34, 14], scale: 0.7, mirror: y}
  - {model: banner, at: [9.4, 2.4], scale: 1.2, mirror: y}
  - {model: brazier, at: [31.8, 3.8], height: 2, mirror: y}
  - {model: tent, at: [30.5, -9.5], facing: 150}
  - {model: tent, at: [-56, -14], count: 5, step: [0, 7]}
  - {model: pine, at: [0, 39], area: [124, 15], count: 20, mirror: y}
  - {model: pine, at: [55, 0], area: [14, 60], count: 10}
  - {model: boulder, at: [-4, 24], area: [24, 12], count: 3, mirror: y}
  - {model: bush, area: [124, 92], clear: 36, count: 50}
  - {model: poppies, at: [-14, 0], area: [44, 60], count: 50}
zones:
  - {at: [-32, 0], size: [40, 56]}
  - {at: [20, 0], size: [17, 24]}
