name: Beads
slot: neck
look:
  - {shape: sphere, on: torso, at: [0.175, 0, 0.13], size: [0.075, 0.075, 0.0855], color: "#5a3418"}
  - {shape: sphere, on: torso, at: [0.154, 0.07, 0.137], size: [0.075, 0.075, 0.0855], color: "#5a3418", mirror: true}
  - {shape: sphere, on: torso, at: [0.098, 0.121, 0.158], size: [0.075, 0.075, 0.0855], color: "#5a3418", mirror: true}
  - {shape: sphere, on: torso, at: [0.02, 0.14, 0.185], size: [0.075, 0.075, 0.0855], color: "#5a3418", mirror: true}
  - {shape: sphere, on: torso, at: [-0.057, 0.121, 0.212], size: [0.075, 0.075, 0.0855], color: "#5a3418", mirror: true}
  - {shape: sphere, on: torso, at: [-0.114, 0.07, 0.233], size: [0.075, 0.075, 0.0855], color: "#5a3418", mirror: true}
