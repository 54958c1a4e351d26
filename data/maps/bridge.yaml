name: Sky Bridge
about: Three metres of planks over nothing at all, and no handrail.
size: [80, 80]
ground_color: '#9db658'
cliff_color: '#9a8068'
sky_color: '#6d8fd8'
haze_color: '#fbdcc0'
ground:
  cell: 2.5
  empty: true
  patches:
    - {at: [-22.5, 0], size: [35, 80]}
    - {at: [22.5, 0], size: [35, 80]}
things:
  - {kind: platform, height: -0.5, absolute: true, size: [10, 3, 0.5], color: '#b08250'}
  - {kind: box, at: [0, 1.1], height: -0.95, absolute: true, size: [12, 0.4, 0.45], mirror: y, color: '#6b4a30'}
  - {kind: post, at: [5.5, 2.1], size: [0.35, 0.35, 2.6], mirror: xy, color: '#b8402f'}
decor:
  - {model: cherry, at: [24, 35], area: [28, 7], count: 5, mirror: xy}
  - {model: shrine, at: [16, 33], facing: -90, mirror: x}
  - {model: flagstones, at: [7.5, 0], count: 7, step: [4, 0], mirror: x}
  - {model: lantern, at: [6, 9], count: 4, step: [0, 8], mirror: xy}
  - {model: menhir, at: [37.5, 0], mirror: x}
  - {model: bush, at: [24, 0], area: [30, 76], clear: 16, count: 16, mirror: x}
  - {model: sky-rock, area: [190, 190], clear: 66, count: 12, height: -4, absolute: true}
  - {model: sky-rock, area: [230, 230], clear: 80, count: 6, height: 10, scale: 1.6, absolute: true}
  - {model: cloud, area: [240, 240], count: 36, height: -26, scale: 1.7, absolute: true}
zones:
  - {at: [-20.5, 0], size: [29, 60]}
  - {at: [20.5, 0], size: [29, 60]}
