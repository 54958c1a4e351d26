# The battle at the top of the README:
#   fracas render docs/images/animation.yaml --from 0.6 --to 8 --fps 14 --size 640x320 \
#     --follow 0 --distance 12 --pitch -14 --yaw 120 -o docs/images/battle.gif
map: meadow
teams:
  - name: Red
    units:
      - {unit: giant, at: [-6, 0]}
      - {unit: clubman, at: [-5, 4], count: 6, columns: 2}
      - {unit: frogman, at: [-9, -3], count: 2}
  - name: Blue
    units:
      - {unit: swordsman, at: [4, 0], count: 15, columns: 5}
      - {unit: flailman, at: [5, -4], count: 2}
      - {unit: archer, at: [12, 1], count: 4, columns: 4}
      - {unit: lancer, at: [18, 5]}
