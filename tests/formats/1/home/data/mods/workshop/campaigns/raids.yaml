format: 1
requires: [Lamplighters >= 1.10]
name: Raids
levels:
- id: first_light
  budget: 300
  hint: Bring a lamp.
  proof: 8b92ed0f029009d1
  battle:
    name: First Light
    map: knoll
    rules: classic
    teams:
    - {name: Red}
    - name: Blue
      units:
      - {unit: clubman, at: [4, -4], facing: 180}
    script:
    - {time: 10, team: Blue, spawn: {unit: clubman, at: [1, 2], facing: -169, group: wave_1}}
  solution:
  - {unit: lamplighter, at: [-4, -4.565], facing: 0}
  - {unit: lamplighter, at: [-4, -3.435], facing: 0}
