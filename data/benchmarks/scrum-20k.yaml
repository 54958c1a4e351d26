name: Scrum of twenty thousand
about: The scrum with a front twenty times as wide.
time_limit: 10
solver: crowd
map: {extends: flat, size: [400, 600]}
rules: {extends: classic, damage_scale: 0}
teams:
  - {name: Red, units: [{unit: swordsman, at: [-7, 0], count: 10000, columns: 640, spacing: 0.8}]}
  - {name: Blue, units: [{unit: swordsman, at: [7, 0], count: 10000, columns: 640, spacing: 0.8}]}
