name: Musket
mass: 4
length: 1.05
butt: 0.28
second_hand: 0.2
multiplier: 20
penetration: 10
cooldown: 4.7
hold: {at: [0.24, 0.14, -0.04], turn: [0, 90, 0]}
carry: {at: [0.26, 0.06, -0.32], turn: [-25, 15, 0]}
reload: ramrod
shot:
  speed: 160
  range: 38
  spread: 0.7
  draw: 1
  mass: 0.075
  recoil: 40
  look:
    - {shape: sphere, size: [0.06, 0.06, 0.06], color: "#2b2d33", paint: metal}
    - {shape: capsule, at: [0, 0, -0.5], size: [0.025, 0.025, 1], color: "#ffb030", paint: glow}
look:
  - {shape: cylinder, at: [-0.03, 0, 0.52], size: [0.05, 0.05, 1.04], color: "#6d737d", paint: metal}
  - {shape: cone, at: [-0.03, 0, 0.99], size: [0.12, 0.12, 0.16], turn: [180, 0, 0], color: "#e0b13e", paint: metal}
  - {shape: box, at: [0.005, 0, 0.32], size: [0.06, 0.06, 0.8], color: "#5b3a22"}
  - {shape: box, at: [0.04, 0, -0.17], size: [0.13, 0.065, 0.26], turn: [0, -14, 0], color: "#5b3a22"}
  - {shape: cylinder, at: [-0.012, 0, 0.55], size: [0.1, 0.075, 0.035], color: "#e0b13e", paint: metal}
  - {shape: box, at: [-0.07, 0, 0.04], size: [0.06, 0.025, 0.04], color: "#e0b13e", paint: metal}
