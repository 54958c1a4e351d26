# The battle at the top of the README:
#   fracas render docs/images/animation.yaml --from 0.8 --to 7 --fps 14 --size 640x320 \
#     --follow 0 --distance 14 --pitch -14 --yaw 160 -o docs/images/battle.gif
map: meadow
teams:
  - name: Red
    units:
      - {unit: giant, at: [-6, 0]}
  - name: Blue
    units:
      - {unit: swordsman, at: [4, 0], count: 15, columns: 5}
      - {unit: clubman, at: [0, -14], count: 12, columns: 4}
      - {unit: swordsman, at: [20, 3], count: 12, columns: 4}
