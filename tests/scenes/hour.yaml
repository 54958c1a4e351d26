# For `fracas soak`: an hour of blows, arrows and knock-downs that harm nobody passes every check.
name: The long hour
map: meadow
time_limit: 3600
rules: {extends: classic, damage_scale: 0}
teams:
  - name: Red
    units:
      - {unit: swordsman, at: [-6, 0], count: 2}
      - {unit: flailman, at: [-6, 4]}
      - {unit: archer, at: [-14, 0]}
  - name: Blue
    units:
      - {unit: clubman, at: [6, 0], count: 2}
      - {unit: spearman, at: [6, 4]}
      - {unit: lancer, at: [14, 0]}
