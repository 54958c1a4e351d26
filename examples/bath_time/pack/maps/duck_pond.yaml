name: Duck Pond
about: A lawn beside a pond, and whose pond it is.
size: [64, 56]
water: -0.4
ground:
  cell: 1
  patches:
    - {shape: round, at: [0, 15], size: [26, 11], height: -1.6, edge: 3}
things:
  - {thing: decoy, at: [0, -6], facing: -70}
decor:
  - {model: big_duck, at: [2, 14], height: -0.4, absolute: true, facing: -120}
  - {model: big_duck, at: [-4.5, 12], height: -0.4, absolute: true, facing: -50, scale: 0.35}
  - {model: big_duck, at: [-7.5, 13.5], height: -0.4, absolute: true, facing: -30, scale: 0.35}
  - {model: foam, at: [0, 15], area: [20, 7], count: 14, height: -0.4, absolute: true}
  - {model: cherry, area: [60, 52], clear: 22, count: 12}
  - {model: daisies, area: [56, 48], clear: 6, count: 40}
zones:
  - {at: [-16, -8], size: [24, 26]}
  - {at: [16, -8], size: [24, 26]}
