name: Combined arms
about: Shots, chains and mounts on hills, for the first 20 s of a fight of 500 against 500.
map: meadow
time_limit: 20
teams:
  - name: Red
    units:
      - {unit: shieldbearer, at: [-6, 0], count: 80, columns: 40, spacing: 1.1}
      - {unit: spearman, at: [-10, 0], count: 120, columns: 40, spacing: 1.1}
      - {unit: swordsman, at: [-15, 0], count: 170, columns: 40, spacing: 1.1}
      - {unit: archer, at: [-21, 0], count: 100, columns: 34, spacing: 1.1}
      - {unit: lancer, at: [-28, 0], count: 30, columns: 15, spacing: 3}
  - name: Blue
    units:
      - {unit: lancer, at: [5, 0], count: 15, columns: 15, spacing: 3}
      - {unit: flailman, at: [9, 0], count: 120, columns: 40, spacing: 1.1}
      - {unit: clubman, at: [14, 0], count: 185, columns: 40, spacing: 1.1}
      - {unit: samurai, at: [19, 0], count: 120, columns: 40, spacing: 1.1}
      - {unit: musketeer, at: [23, 0], count: 60, columns: 30, spacing: 1.1}
