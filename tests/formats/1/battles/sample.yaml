format: 1
name: Sample
map: old_arena
rules: {extends: old_classic, damage_scale: 2, friendly_fire: true}
seed: 3
time_limit: 4
teams:
  - name: Red
    units:
      - {unit: veteran, at: [-1.5, 0], facing: 0, order: hold}
      - {unit: archer, at: [-8, 2], height: 0.5}
  - name: Blue
    objective: {kind: survive, seconds: 60}
    units:
      - {unit: carried, at: [1.5, 0], count: 2, columns: 2, spacing: 1.2, order: {move_to: [0, 0]}}
script:
  - {time: 1, unit: 0, shove: [60, 0, 0]}
  - {time: 3, unit: 3, kill: true}
definitions:
  units:
    - {id: carried, extends: clubman, skeleton: old_human}
