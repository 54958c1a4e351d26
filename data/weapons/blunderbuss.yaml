name: Blunderbuss
mass: 4.5
length: 0.75
butt: 0.28
second_hand: 0.2
multiplier: 10.3
penetration: 10
cooldown: 4
hold: {at: [0.24, 0.14, -0.1], turn: [0, 90, 0]}
carry: {at: [0.26, 0.06, -0.32], turn: [-25, 15, 0]}
reload: ramrod
shot:
  speed: 125
  range: 6.5
  spread: 1
  count: 18
  scatter: 4
  draw: 0.5
  mass: 0.021
  recoil: 110
  look:
    - {shape: sphere, size: [0.05, 0.05, 0.05], color: "#2b2d33", paint: metal}
    - {shape: capsule, at: [0, 0, -0.3], size: [0.022, 0.022, 0.6], color: "#ffb030", paint: glow}
look:
  - {shape: cylinder, at: [-0.035, 0, 0.32], size: [0.085, 0.085, 0.6], color: "#e0b13e", paint: metal}
  - {shape: cone, at: [-0.035, 0, 0.58], size: [0.27, 0.27, 0.36], turn: [180, 0, 0], color: "#e0b13e", paint: metal}
  - {shape: ring, at: [-0.035, 0, 0.76], size: [0.3, 0.3, 0.04], color: "#e0b13e", paint: metal}
  - {shape: cylinder, at: [-0.035, 0, 0.762], size: [0.23, 0.23, 0.01], color: "#24222b"}
  - {shape: box, at: [0.015, 0, 0.17], size: [0.075, 0.08, 0.5], color: "#5b3a22"}
  - {shape: box, at: [0.05, 0, -0.17], size: [0.15, 0.075, 0.27], turn: [0, -16, 0], color: "#5b3a22"}
  - {shape: cylinder, at: [-0.015, 0, 0.34], size: [0.145, 0.105, 0.05], paint: team}
  - {shape: box, at: [-0.09, 0, 0.03], size: [0.08, 0.025, 0.04], turn: [0, -25, 0], color: "#6d737d", paint: metal}
