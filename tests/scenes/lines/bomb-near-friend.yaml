# The nearest enemy stands beside a friend, and another stands alone.
rules: {extends: classic, friendly_fire: true}
time_limit: 20
teams:
  - units:
      - {unit: bombardier, at: [0, 0]}
      - {unit: {extends: clubman, health: 5000}, at: [9, 1.5], order: idle}
  - units:
      - {unit: {extends: clubman, health: 5000}, at: [9, 0], order: idle}
      - {unit: {extends: clubman, health: 5000}, at: [8, -10], order: idle}
