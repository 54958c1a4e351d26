name: Clock Bridge
about: Three pendulums keep time over a long drop. Be punctual.
size: [72, 40]
ground_color: '#a99bd0'
cliff_color: '#655a92'
sky_color: '#2c2a6b'
haze_color: '#e9a3b8'
ground:
  cell: 1
  empty: true
  patches:
    - {shape: round, at: [-21, 0], size: [24, 28]}
    - {shape: round, at: [21, 0], size: [24, 28]}
things:
  - {kind: box, height: -0.78, absolute: true, size: [22, 5, 0.8], color: '#e9e0ee'}
  # Boards down each side, which a hard landing goes through.
  - {kind: platform, at: [-6.75, 3.4], height: -0.23, absolute: true, size: [4.5, 1.8, 0.25], count: 4, step: [4.5, 0, 0], mirror: y, strength: 500, color: '#b0708a'}
  - {thing: pendulum, absolute: true, facing: 180}
  - {thing: pendulum, at: [6, 0], absolute: true, mirror: x}
decor:
  - {model: gantry, at: [-6, 0], absolute: true, count: 3, step: [6, 0]}
  - {model: great-clock, at: [0, 16], absolute: true, facing: -90, height: -2}
  - {model: lantern, at: [11.2, 4.6], mirror: xy}
  - {model: cherry, at: [19, 12], mirror: x}
  - {model: cherry, at: [27, 10.5], scale: 0.8, mirror: x}
  - {model: flagstones, at: [13, 0], count: 5, step: [4, 0], mirror: x}
  - {model: daisies, area: [66, 28], count: 60}
  - {model: sky-rock, area: [150, 130], clear: 44, count: 10, height: -3, absolute: true}
  - {model: cloud, area: [170, 170], count: 34, height: -22, scale: 1.5, absolute: true}
zones:
  - {at: [-20.5, 0], size: [15, 17]}
  - {at: [20.5, 0], size: [15, 17]}
