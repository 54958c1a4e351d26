format: 1
teams:
- units:
  - {unit: lamplighter, at: [-4, -0.565], facing: 0, order: hold}
  - {unit: lamplighter, at: [-4, 0.565], facing: 0, order: hold}
  - {unit: sharp, at: [-7, 1], facing: -4.4, order: {move_to: [-5, 4]}}
- units:
  - {unit: clubman, at: [6, 0], facing: 178.3}
things:
- {size: [0.6, 0.6, 1.5], color: '#aa5522', thing: beacon, at: [-6, 4]}
definitions:
  units:
  - id: sharp
    name: Sharp
    faction: Tin Crown
    about: Brave from forty paces.
    role: ranged
    cost: 150
    health: 77
    mass: 64
    speed: 2.4
    skeleton: human
    gait: skip
    character: plain
    weapon: bow
    skin: '#f0c4a0'
    look:
    - {shape: cone, on: head, at: [-0.07, 0, 0.2], size: [0.34, 0.3, 0.25], turn: [0, -25, 0], color: '#3f7a3a'}
    - {shape: blade, on: head, at: [-0.1, 0.11, 0.27], size: [0.07, 0.02, 0.3], turn: [-15, -40, 0], paint: team}
    - {shape: cylinder, on: torso, at: [-0.21, 0, 0.02], size: [0.11, 0.11, 0.48], turn: [20, 0, 0], color: '#6b4423'}
    - {shape: cone, on: torso, at: [-0.21, -0.1, 0.3], size: [0.13, 0.13, 0.16], turn: [200, 0, 0], color: '#f1ead6'}
    - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: '#3f7a3a'}
    - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: '#3f7a3a'}
