extends: club
name: Lollipop
sounds: {hit: sounds/squeak.wav}
look:
  - {shape: capsule, at: [0, 0, 0.22], size: [0.04, 0.04, 0.66], color: "#ffffff"}
  - {shape: cylinder, texture: images/swirl.png, at: [0, 0, 0.66], size: [0.46, 0.46, 0.08], turn: [0, 90, 0]}
