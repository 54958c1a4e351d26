name: Heap
about: 500 corpses fall on each other and settle.
time_limit: 20
rules: {extends: classic, damage_scale: 0}
teams:
  - name: Red
    units:
      - {unit: swordsman, at: [0, 0], count: 169, columns: 13, spacing: 0.9, order: idle}
      - {unit: swordsman, at: [0, 0], count: 169, columns: 13, spacing: 0.9, height: 2.2, order: idle}
      - {unit: swordsman, at: [0, 0], count: 162, columns: 13, spacing: 0.9, height: 4.4, order: idle}
script:
  - {time: 0, unit: 0, count: 500, kill: true}
