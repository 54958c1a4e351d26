name: The Stacks
about: A quay one metre wide, seen from the side. Mind the cargo.
size: [40, 12]
planar: true
water: -2.5
ground_color: '#c9ad7c'
cliff_color: '#857565'
water_color: '#2f8fa8'
haze_color: '#e6f1ec'
ground:
  cell: 1
  empty: true
  patches:
    - {size: [30, 2]}
things:
  - {kind: crate, at: [13.5, 0], count: 10, mirror: x}
  - {kind: crate, at: [12.2, 0], count: 5, mirror: x, color: '#b9773f'}
  - {kind: platform, at: [5.5, 0], height: 3, size: [4, 1, 0.25], breakable: true, mirror: x}
  - {kind: crate, at: [6.5, 0], height: 3.25, count: 3, mirror: x, color: '#7f9f6a'}
  - {kind: platform, height: 5.5, size: [4, 1, 0.25], breakable: true}
  - {kind: box, height: 11, size: [16, 2, 0.5], color: '#6b4a30'}
  - {kind: post, at: [7.6, 0.85], size: [0.3, 0.3, 11], mirror: x}
decor:
  - {model: banner, at: [10, 0.85], facing: -90, mirror: x}
  - {model: brazier, at: [2.5, 0.85], scale: 0.8, mirror: x}
zones:
  - {at: [-6, 0], size: [10, 1]}
  - {at: [6, 0], size: [10, 1]}
