name: Mixed armies
about: 500 against 500 on hills, to the end.
map: meadow
time_limit: 180
teams:
  - name: Red
    units:
      - {unit: shieldbearer, at: [-6, 0], count: 80, columns: 40, spacing: 1.1}
      - {unit: spearman, at: [-10, 0], count: 120, columns: 40, spacing: 1.1}
      - {unit: swordsman, at: [-15, 0], count: 200, columns: 40, spacing: 1.1}
      - {unit: archer, at: [-21, 0], count: 100, columns: 34, spacing: 1.1}
  - name: Blue
    units:
      - {unit: clubman, at: [8, 0], count: 200, columns: 40, spacing: 1.1}
      - {unit: flailman, at: [13, 0], count: 80, columns: 40, spacing: 1.1}
      - {unit: samurai, at: [16, 0], count: 80, columns: 40, spacing: 1.1}
      - {unit: monk, at: [19, 0], count: 80, columns: 40, spacing: 1.1}
      - {unit: musketeer, at: [22, 0], count: 60, columns: 30, spacing: 1.1}
