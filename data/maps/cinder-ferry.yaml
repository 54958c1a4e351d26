name: Cinder Ferry
about: Two barges meet in the middle of the lava, and part again whether you are done or not.
size: [88, 64]
water: -0.9
ground_color: '#5d5361'
cliff_color: '#35292f'
water_color: '#ff5a14'
sky_color: '#3b2347'
haze_color: '#e8824f'
ground:
  cell: 1
  hills: {height: 4, width: 14, seed: 7}
  patches:
    - {size: [70, 28], edge: 7}
    - {size: [24, 64], height: -3, edge: 1}
things:
  - {thing: barge, at: [-8.06, 0], height: -0.6, absolute: true, mirror: x, moves: {slide: [4.02, 0, 0], seconds: 4, pause: 7, delay: 5}}
  - {kind: box, at: [13.1, 0], height: -3, absolute: true, size: [2, 14, 3.02], mirror: x, color: '#7a6f7c'}
  - {thing: bonfire, at: [15, 9.5], mirror: xy}
decor:
  - {model: cinder-spire, at: [26, 23], area: [30, 14], count: 9, mirror: x}
  - {model: cinder-spire, at: [5, 20], height: -1, absolute: true, scale: 1.3, mirror: x}
  - {model: crust, at: [0, 20], area: [20, 22], count: 14, height: -0.88, absolute: true}
  - {model: crust, at: [0, -20], area: [20, 22], count: 14, height: -0.88, absolute: true}
  - {model: banner, at: [13.4, 7.4], facing: -90, mirror: x}
  - {model: flagstones, at: [16, 0], count: 5, step: [4, 0], mirror: x}
zones:
  - {at: [-25, 0], size: [20, 26]}
  - {at: [25, 0], size: [20, 26]}
