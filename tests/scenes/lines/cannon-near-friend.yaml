# The same for a cannon.
rules: {extends: classic, friendly_fire: true}
time_limit: 25
teams:
  - units:
      - {unit: cannon, at: [0, 0]}
      - {unit: {extends: clubman, health: 5000}, at: [20, 1.5], order: idle}
  - units:
      - {unit: {extends: clubman, health: 5000}, at: [20, 0], order: idle}
      - {unit: {extends: clubman, health: 5000}, at: [22, -14], order: idle}
