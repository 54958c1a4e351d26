name: Last one on
about: Four teams, one floor, and a long way down.
map: arena
rules: brawl
teams:
  - name: Cold Feet
    units: [{unit: tent_pegger, at: [-6, 0]}, {unit: hothead, at: [-6, 2]}]
  - name: Paper Lantern
    units: [{unit: monk, at: [6, 0]}, {unit: noodler, at: [6, -2]}]
  - name: Bog Folk
    units: [{unit: frogman, at: [0, 6]}, {unit: clubman, at: [2, 6]}]
  - name: Tin Crown
    units: [{unit: flailman, at: [0, -6]}, {unit: knight, at: [-2, -6]}]
