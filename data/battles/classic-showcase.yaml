name: The Crown visits the bog
about: Lances, a catapult and a healer meet clubs, frogs and one giant.
map: meadow
rules: classic
teams:
  - name: Tin Crown
    units:
      - {unit: shieldbearer, at: [-11, 0], count: 8, columns: 8}
      - {unit: spearman, at: [-13, 0], count: 8, columns: 8}
      - {unit: archer, at: [-17, 0], count: 8, columns: 8}
      - {unit: healer, at: [-15, 0], count: 2, columns: 2, spacing: 5}
      - {unit: lancer, at: [-18, 13], count: 2, columns: 2}
      - {unit: catapult, at: [-22, -7]}
  - name: Bog Folk
    units:
      - {unit: clubman, at: [11, 0], count: 24, columns: 12}
      - {unit: stumpguard, at: [14, 0], count: 6, columns: 6}
      - {unit: frogman, at: [13, -10], count: 4}
      - {unit: rock_auntie, at: [17, 8], count: 2}
      - {unit: toadstool, at: [17, -5]}
      - {unit: giant, at: [20, 0]}
