# An arrow that misses would fly on into a friend.
rules: {extends: classic, friendly_fire: true}
time_limit: 30
teams:
  - units:
      - {unit: archer, at: [0, 0]}
      - {unit: {extends: clubman, health: 5000}, at: [23, 0], count: 3, columns: 3, order: idle}
  - units:
      - {unit: {extends: clubman, health: 5000}, at: [20, 0], order: idle}
