# A catapult's boulder would roll on into friends behind the nearest enemy.
rules: {extends: classic, friendly_fire: true}
time_limit: 30
teams:
  - units:
      - {unit: catapult, at: [0, 0]}
      - {unit: {extends: clubman, health: 5000}, at: [28, 0], count: 5, columns: 5, order: idle}
  - units:
      - {unit: {extends: clubman, health: 5000}, at: [22, 0], order: idle}
      - {unit: {extends: clubman, health: 5000}, at: [24, -16], order: idle}
