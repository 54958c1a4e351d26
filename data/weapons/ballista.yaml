name: Ballista
mass: 45
length: 1.2
butt: 0.9
radius: 0.08
multiplier: 3
penetration: 10
launch: {angle: 15, knockback: 16, growth: 1}
cooldown: 4
mount: {part: chassis, at: [0.2, 0, 0.85]}
hold: {turn: [0, 86, 0]}
shot:
  speed: 49
  range: 55
  spread: 0.25
  draw: 1
  mass: 3
  recoil: 150
  sticks: true
  look:
    - {shape: cylinder, at: [0, 0, -1.05], size: [0.07, 0.07, 1.5], color: "#d8c08a"}
    - {shape: blade, at: [0, 0, -0.19], size: [0.2, 0.07, 0.38], color: "#6d737d", paint: metal}
    - {shape: box, at: [0, 0, -1.6], size: [0.28, 0.02, 0.3], color: "#f1e6c8"}
    - {shape: box, at: [0, 0, -1.6], size: [0.02, 0.28, 0.3], color: "#c8452f"}
look:
  - {shape: box, at: [0, 0, 0.1], size: [0.15, 0.2, 2], color: "#9a6a3a"}
  - {shape: box, at: [0, 0, 0.85], size: [0.42, 0.6, 0.16], color: "#5b3a22"}
  - {shape: cylinder, at: [0, 0.28, 0.85], size: [0.2, 0.2, 0.56], turn: [0, 90, 0], color: "#d8c08a", mirror: true}
  - {shape: capsule, at: [-0.05, 0.7, 0.66], size: [0.1, 0.1, 1], turn: [65, 0, 0], color: "#9a6a3a", mirror: true}
  - {shape: cylinder, at: [-0.08, 0.56, -0.03], size: [0.025, 0.025, 1.48], turn: [-49, 0, 0], color: "#f1e6c8", mirror: true}
  - {shape: sphere, at: [-0.05, 1.12, 0.46], size: [0.15, 0.15, 0.15], paint: team, mirror: true}
  - {shape: cylinder, at: [0, 0, -0.8], size: [0.16, 0.16, 0.55], turn: [90, 0, 0], color: "#6d737d", paint: metal}
