name: Catapult arm
mass: 40
length: 2.2
butt: 0.4
radius: 0.08
multiplier: 1
penetration: 0.1
cooldown: 5
mount: {part: chassis, at: [0.3, 0, 0.6]}
hold: {turn: [0, -85, 0]}
shot:
  release: hurl
  speed: 26
  range: 60
  spread: 1.5
  draw: 0.8
  mass: 70
  radius: 0.36
  look:
    - {shape: sphere, size: [0.691, 0.691, 0.691], color: "#8b8880"}
    - {shape: box, size: [0.49, 0.49, 0.49], turn: [20, 35, 10], color: "#7c7a74"}
    - {shape: box, size: [0.475, 0.504, 0.461], turn: [65, 10, 50], color: "#99958b"}
look_length: 2.2
look:
  - {shape: box, at: [-0.06, 0, 0.8], size: [0.15, 0.17, 2.3], color: "#9a6a3a"}
  - {shape: dome, at: [0.02, 0, 2.2], size: [0.8, 0.8, 0.28], turn: [0, -90, 0], color: "#5b3a22"}
  - {shape: ring, at: [0.15, 0, 2.2], size: [0.84, 0.84, 0.08], turn: [0, 90, 0], color: "#6d737d", paint: metal}
  - {shape: cylinder, size: [0.3, 0.3, 0.9], turn: [90, 0, 0], color: "#d8c08a"}
  - {shape: box, at: [-0.06, 0, 0.7], size: [0.18, 0.2, 0.1], color: "#6d737d", paint: metal}
  - {shape: box, at: [-0.06, 0, 1.3], size: [0.18, 0.2, 0.3], paint: team}
