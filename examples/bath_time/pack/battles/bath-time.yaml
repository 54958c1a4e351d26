name: Bath Time
about: Everybody out of the pond.
map: duck_pond
teams:
  - name: Red
    units:
      - {unit: duckling, at: [-3, 0], count: 6, columns: 6, spacing: 1.5}
      - {unit: sudsy, at: [-7, 0], count: 2, columns: 2, spacing: 4}
  - name: Blue
    units:
      - {unit: duckling, at: [3, 0], count: 6, columns: 6, spacing: 1.5}
      - {unit: sudsy, at: [7, 0], count: 2, columns: 2, spacing: 4}
