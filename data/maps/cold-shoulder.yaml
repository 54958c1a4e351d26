name: Cold Shoulder
about: A wall of ice from side to side, with no gate. Mind what is sitting on top of it.
size: [88, 48]
ground_color: '#e8f0f7'
cliff_color: '#8fa3bd'
sky_color: '#4f86c9'
haze_color: '#dff0f5'
ground:
  hills: {height: 3.5, width: 18, seed: 4}
  patches:
    - {size: [66, 28], edge: 8}
    - {size: [5, 48], edge: 7}
things:
  - {thing: ice-wall, at: [0, 1.5], count: 8, step: [0, 3, 0], mirror: y}
  - {thing: snowball, at: [0, 1.5], height: 2.4, count: 4, step: [0, 3, 0], mirror: y}
  - {thing: stakes, at: [4.5, 8], facing: 25, mirror: xy}
decor:
  - {model: snowy-pine, at: [29, 19.5], area: [28, 8], count: 16, mirror: x}
  - {model: snowy-pine, at: [30, -21], area: [26, 5], count: 5, scale: 0.8, mirror: x}
  - {model: cottage, at: [9, 18], facing: -110, mirror: x}
  - {model: lantern, at: [4.5, 13.5], mirror: x}
  - {model: snowman, at: [13, 14.8], facing: -120, mirror: x}
  - {model: drift, area: [84, 44], clear: 7, count: 60}
zones:
  - {at: [-20, 0], size: [26, 26]}
  - {at: [20, 0], size: [26, 26]}
