name: Samurai
faction: Paper Lantern
about: Swats arrows aside, one at a time.
role: specialist
cost: 145
health: 130
speed: 2.9
gait: {extends: glide, lean: 8, cadence: 4.2}
character: vain
weapon: katana
deflect: {}
skin: "#e9bd92"
look:
  - {shape: dome, on: head, at: [-0.02, 0, 0.14], size: [0.34, 0.34, 0.15], color: "#26262e", paint: metal}
  - {shape: cone, on: head, at: [-0.08, 0, 0.09], size: [0.36, 0.5, 0.22], turn: [0, -20, 0], color: "#26262e"}
  - {shape: blade, on: head, at: [0.12, 0.08, 0.27], size: [0.02, 0.07, 0.26], turn: [-28, 0, 0], color: "#e6b83a", paint: metal, mirror: true}
  - {shape: box, on: torso, at: [0, 0.28, 0.15], size: [0.22, 0.04, 0.22], turn: [35, 0, 0], color: "#26262e", mirror: true}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: team}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: team}
