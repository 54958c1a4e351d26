name: Volley
about: 1,000 archers hold their ground and shoot, and none dies.
time_limit: 10
rules: {extends: classic, damage_scale: 0}
teams:
  - {name: Red, units: [{unit: archer, at: [-12, 0], count: 500, columns: 63, spacing: 1.2, order: hold}]}
  - {name: Blue, units: [{unit: archer, at: [12, 0], count: 500, columns: 63, spacing: 1.2, order: hold}]}
