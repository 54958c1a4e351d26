# A musket cannot lob, so its owner has to step out from behind his friends.
rules: {extends: classic, friendly_fire: true}
time_limit: 30
teams:
  - units:
      - {unit: musketeer, at: [0, 0]}
      - {unit: {extends: clubman, health: 5000}, at: [4, 0], count: 3, columns: 3, order: idle}
  - units:
      - {unit: {extends: clubman, health: 5000}, at: [14, 0], order: idle}
