name: Scrum of ten thousand
about: The scrum with a front ten times as wide.
time_limit: 10
rules: {extends: classic, damage_scale: 0}
teams:
  - {name: Red, units: [{unit: swordsman, at: [-7, 0], count: 5000, columns: 320, spacing: 0.8}]}
  - {name: Blue, units: [{unit: swordsman, at: [7, 0], count: 5000, columns: 320, spacing: 0.8}]}
