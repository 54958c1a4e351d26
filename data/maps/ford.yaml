name: Heron Ford
about: A deep river with a humpbacked bridge, and shallows downstream.
size: [112, 88]
water: -1
ground_color: '#74b060'
cliff_color: '#a08e68'
water_color: '#3a9bb5'
ground:
  cell: 1
  columns: 2
  heights: [3.5, 3, 2.2, 2.4]
  hills: {height: 2.6, width: 24, seed: 5}
  patches:
    - {size: [16, 88], edge: 26}
    - {size: [6, 90], height: -3, edge: 3}
    - {shape: round, at: [-2, 34], size: [15, 20], height: -3, edge: 3}
    - {shape: round, at: [3, -38], size: [13, 16], height: -3, edge: 3}
    - {at: [0, -15], size: [24, 9], edge: 2}
    - {at: [0, -15], size: [6, 11], height: -1.2, edge: 5}
things:
  - {kind: ramp, at: [-6, 10], absolute: true, size: [6, 4.8, 1.2], mirror: x, color: '#c2b8a5'}
  - {kind: box, at: [0, 10], height: 0.5, absolute: true, size: [6, 4.8, 0.7], color: '#c2b8a5'}
  - {kind: box, at: [3.4, 10], height: -3.2, absolute: true, size: [1.2, 5.2, 3.9], mirror: x, color: '#aaa08e'}
  - {kind: wall, at: [0, 7.8], height: 1.2, absolute: true, size: [6, 0.4, 0.5], count: 2, step: [0, 4.4, 0], color: '#aaa08e'}
decor:
  - {model: windmill, at: [17, 36], facing: -140}
  - {model: cottage, at: [-19, 35], facing: -70}
  - {model: oak, area: [108, 84], clear: 33, count: 30}
  - {model: reeds, at: [6.5, 0], area: [3, 84], count: 45, mirror: x}
  - {model: bush, area: [108, 84], clear: 26, count: 40}
  - {model: daisies, area: [100, 80], clear: 12, count: 70}
zones:
  - {at: [-28, 0], size: [34, 54]}
  - {at: [28, 0], size: [34, 54]}
