name: Scrum
about: 1,000 units meet and fight, and none dies or sleeps.
time_limit: 10
rules: {extends: classic, damage_scale: 0}
teams:
  - {name: Red, units: [{unit: swordsman, at: [-7, 0], count: 500, columns: 32, spacing: 0.8}]}
  - {name: Blue, units: [{unit: swordsman, at: [7, 0], count: 500, columns: 32, spacing: 0.8}]}
