# A balloon hangs over the nearest ground, and a clubman has an enemy farther off.
time_limit: 15
teams:
  - units:
      - {unit: {extends: clubman, health: 9000}, at: [0, 0]}
  - units:
      - {unit: {extends: balloonist, weapon: fists}, at: [2, 0], height: 3.2, order: hold}
      - {unit: clubman, at: [-12, 3], order: idle}
