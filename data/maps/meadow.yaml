name: Meadow
about: Rolling hills, with room for a thousand.
size: [200, 200]
ground:
  hills: {height: 10, width: 42, seed: 4}
  patches:
    - {shape: round, size: [10, 10], edge: 55}
decor:
  - {model: windmill, at: [12, 66], facing: -110}
  - {model: cottage, at: [-2, 70], facing: -80}
  - {model: menhir, at: [-5, -70], facing: 20, mirror: x}
  - {model: menhir, at: [0, -77], facing: 90}
  - {model: haystack, at: [22, 62], area: [18, 12], count: 4}
  - {model: oak, area: [196, 196], clear: 58, count: 34}
  - {model: pine, at: [0, 88], area: [196, 20], count: 26}
  - {model: pine, at: [0, -90], area: [196, 16], count: 14}
  - {model: boulder, area: [190, 190], clear: 58, count: 10}
  - {model: bush, area: [196, 196], clear: 34, count: 90}
  - {model: poppies, at: [-12, 17], area: [22, 9], count: 26}
  - {model: poppies, at: [22, -12], area: [14, 12], count: 18}
  - {model: poppies, area: [150, 150], clear: 8, count: 70}
  - {model: daisies, at: [15, 21], area: [20, 10], count: 24}
  - {model: daisies, area: [120, 120], clear: 4, count: 90}
  - {model: bush, at: [0, 28], area: [70, 6], count: 14}
zones:
  - {at: [-42, 0], size: [76, 110]}
  - {at: [42, 0], size: [76, 110]}
