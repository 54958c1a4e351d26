# A greatsword's cut would pass through the friends on either side of its enemy.
rules: {extends: classic, friendly_fire: true}
time_limit: 25
teams:
  - units:
      - {unit: knight, at: [-3, 0]}
      - {unit: {extends: clubman, health: 5000}, at: [-0.7, 0.9], order: idle}
      - {unit: {extends: clubman, health: 5000}, at: [-0.7, -0.9], order: idle}
  - units:
      - {unit: {extends: clubman, health: 5000, mass: 300}, at: [0, 0], order: idle}
