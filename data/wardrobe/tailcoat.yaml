name: Tailcoat
slot: body
look:
  - {shape: sphere, on: torso, at: [-0.05, 0, 0], size: [0.35, 0.42, 0.54], color: "#24222b"}
  - {shape: sphere, on: torso, at: [0.12, 0, 0.14], size: [0.1, 0.14, 0.2], color: "#f7f7f2"}
  - {shape: cone, on: torso, at: [0.15, 0.055, 0.2], size: [0.05, 0.1, 0.11], turn: [90, 0, 0], color: "#24222b", mirror: true}
  - {shape: blade, on: pelvis, at: [-0.22, 0.08, -0.22], size: [0.03, 0.2, 0.72], turn: [180, 14, 0], paint: team, mirror: true}
