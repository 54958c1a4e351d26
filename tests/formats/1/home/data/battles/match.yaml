format: 1
name: Rematch
map: flat
rules: classic
time_limit: 1
budget: 500
teams:
- name: Red
  units:
  - {unit: champion, at: [-4, 0]}
- name: Blue
  units:
  - {unit: archer, at: [8, 1], order: hold}
definitions:
  units:
  - id: champion
    name: Champion
    faction: Tin Crown
    about: Holds the line, and the right end of the sword.
    cost: 91
    health: 180
    mass: 70
    skeleton: human
    gait: march
    character: drilled
    weapon: sword
    look:
    - {shape: dome, on: head, at: [-0.01, 0, 0.145], size: [0.33, 0.33, 0.14], color: '#b9c0c9', paint: metal}
    - {shape: cylinder, on: head, at: [-0.01, 0, 0.09], size: [0.44, 0.44, 0.02], color: '#a4abb5', paint: metal}
    - {shape: cylinder, on: torso, at: [0, 0, -0.15], size: [0.33, 0.35, 0.06], color: '#3d2b1c'}
