name: Sundered Isles
about: A temple of the sun, broken into two islands ten metres apart. Bring something that shoots.
size: [80, 80]
ground_color: '#4fa389'
cliff_color: '#7a6c96'
sky_color: '#5558c8'
haze_color: '#e9d3ee'
ground:
  cell: 2.5
  empty: true
  patches:
    - {at: [-22.5, 0], size: [35, 80]}
    - {at: [22.5, 0], size: [35, 80]}
  paint: islands.png
decor:
  # Saved battles stand among the trees, the towers and the menhirs, so their solid parts stay put.
  - {model: ginkgo, at: [24, 35], area: [28, 7], count: 5, mirror: xy}
  - {model: sun-tower, at: [16, 33], facing: -90, mirror: x}
  - {model: menhir, at: [37.5, 0], mirror: x}
  - {model: crystals, at: [38.6, 11], count: 2, step: [0, 13], facing: 40, mirror: xy}
  - {model: crystals, at: [6.6, 37.6], facing: 200, scale: 1.3, mirror: xy}
  - {model: crystals, at: [6, 22], facing: 110, scale: 0.55, mirror: xy}
  - {model: heather, at: [29, 21], area: [20, 34], count: 18, mirror: xy}
  - {model: crystal-seam, at: [5, -33], count: 4, step: [0, 21], facing: 180, height: -5, absolute: true}
  - {model: crystal-seam, at: [-5, -26], count: 4, step: [0, 19], height: -4.5, absolute: true}
  - {model: crystal-seam, at: [5, -22], count: 3, step: [0, 24], facing: 180, height: -13, scale: 1.4, absolute: true, mirror: x}
  - {model: crystal-seam, at: [13, -40], count: 2, step: [18, 0], facing: -90, height: -6, absolute: true, mirror: xy}
  - {model: adrift-ruin, area: [170, 170], clear: 64, count: 9, height: -3, absolute: true, seed: 4}
  - {model: adrift-ruin, area: [240, 240], clear: 84, count: 7, height: 11, scale: 1.6, absolute: true, seed: 9}
  - {model: great-orrery, at: [0, 66], height: 9, absolute: true}
  - {model: cloud, area: [240, 240], count: 30, height: -28, scale: 1.7, absolute: true}
zones:
  - {at: [-20.5, 0], size: [29, 60]}
  - {at: [20.5, 0], size: [29, 60]}
