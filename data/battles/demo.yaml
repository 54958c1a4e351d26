name: Demo
about: A line of swords and bows against a mob with clubs and spears.
teams:
  - name: Red
    units:
      - {unit: swordsman, at: [-9, 0], count: 14, columns: 14, spacing: 1.3}
      - {unit: archer, at: [-16, 0], count: 8, columns: 8, spacing: 1.6}
  - name: Blue
    units:
      - {unit: clubman, at: [9, 0], count: 26, columns: 13, spacing: 1.3}
      - {unit: spearman, at: [13, 0], count: 10, columns: 10, spacing: 1.4}
