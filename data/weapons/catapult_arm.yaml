name: Catapult arm
mass: 40
length: 2.2
butt: 0.4
radius: 0.08
multiplier: 0.23
penetration: 0.1
launch: {angle: 80, knockback: 16, growth: 1}
cooldown: 13
mount: {part: chassis, at: [0.3, 0, 0.6]}
hold: {turn: [0, -85, 0]}
shot:
  release: hurl
  speed: 26
  range: 60
  spread: 1
  draw: 0.8
  mass: 450
  radius: 0.7
  bowls: true
  look:
    - {shape: sphere, size: [1.34, 1.34, 1.34], color: "#8b8880"}
    - {shape: box, size: [0.95, 0.95, 0.95], turn: [20, 35, 10], color: "#7c7a74"}
    - {shape: box, size: [0.93, 0.98, 0.89], turn: [65, 10, 50], color: "#99958b"}
look_length: 2.2
look:
  - {shape: box, at: [-0.06, 0, 0.8], size: [0.15, 0.17, 2.3], color: "#9a6a3a"}
  - {shape: dome, at: [0.02, 0, 2.2], size: [1.24, 1.24, 0.36], turn: [0, -90, 0], color: "#5b3a22"}
  - {shape: ring, at: [0.19, 0, 2.2], size: [1.28, 1.28, 0.08], turn: [0, 90, 0], color: "#6d737d", paint: metal}
  - {shape: cylinder, size: [0.3, 0.3, 0.9], turn: [90, 0, 0], color: "#d8c08a"}
  - {shape: box, at: [-0.06, 0, 0.7], size: [0.18, 0.2, 0.1], color: "#6d737d", paint: metal}
  - {shape: box, at: [-0.06, 0, 1.3], size: [0.18, 0.2, 0.3], paint: team}
