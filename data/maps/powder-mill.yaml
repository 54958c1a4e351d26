name: Powder Mill
about: A sweep goes round the yard, and the yard is full of kegs.
size: [96, 72]
ground_color: '#c4b455'
cliff_color: '#a8805c'
sky_color: '#5f9fd8'
haze_color: '#ffe6bd'
ground:
  hills: {height: 3.2, width: 22, seed: 12}
  patches:
    - {size: [70, 34], edge: 12}
things:
  - {thing: sweep}
  # The pairs at the sweep's rim go off one by one. It takes a flying keg to set off a store.
  - {thing: keg, at: [4.6, 3.6], count: 2, step: [-0.5, 0.8, 0], mirror: xy}
  - {thing: keg, at: [0, 9.2], mirror: y}
  - {thing: keg, at: [0.5, 10.4], count: 2, step: [0.5, 1.3, 0], mirror: xy}
  - {kind: crate, at: [2.6, 11.4], count: 2, breakable: true, mirror: xy}
  - {thing: fence, at: [1.55, 13.2], facing: 90, mirror: xy}
  - {thing: fence, at: [4, 9.9], mirror: xy}
  - {thing: bonfire, at: [8.5, 8], mirror: xy}
decor:
  - {model: working-mill, at: [0, 19], facing: -90}
  - {model: cottage, at: [11, 20], facing: -100, mirror: x}
  - {model: haystack, at: [17, 18.5], mirror: x}
  - {model: haystack, at: [6, 16], scale: 0.8, mirror: x}
  - {model: flagstones, at: [7, 0], count: 6, step: [4, 0], mirror: x}
  - {model: maple, at: [24, 27], area: [44, 14], count: 9, mirror: x}
  - {model: bush, area: [92, 68], clear: 24, count: 36}
  - {model: poppies, area: [80, 56], clear: 9, count: 110}
zones:
  - {at: [-23, 0], size: [24, 32]}
  - {at: [23, 0], size: [24, 32]}
