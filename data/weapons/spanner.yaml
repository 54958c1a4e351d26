name: Spanner
mass: 2.2
length: 0.8
radius: 0.05
multiplier: 1.4
penetration: 0.4
accuracy: 1.4
balance: 0.1
cooldown: 0.7
hold: {at: [0.38, -0.08, -0.22], turn: [8, 15, 0]}
swings:
  - from: -70
    then: right
    curve: [[0, 0], [0.12, -25], [0.28, 0], [0.36, 90], [0.5, 65], [0.58, 0]]
  - name: right
    from: 70
    arc: 90
    then: big_one
    curve: [[0, 0], [0.08, -30], [0.18, 0], [0.24, 110], [0.38, 80], [0.44, 0]]
  - name: big_one
    from: 5
    gesture: smash
    multiplier: 2
    launch: {angle: 45, knockback: 11, growth: 1.02}
    cooldown: 1.6
    curve: [[0, 0], [0.12, -30], [0.28, 0], [0.35, 120], [0.48, 90], [0.55, 0]]
look:
  - {shape: box, at: [0, 0, 0.25], size: [0.085, 0.04, 0.7], color: "#b9c0c9", paint: metal}
  - {shape: cylinder, at: [0, 0, 0.62], size: [0.28, 0.17, 0.06], turn: [90, 0, 0], color: "#b9c0c9", paint: metal}
  - {shape: box, at: [0.1, 0, 0.73], size: [0.08, 0.058, 0.2], color: "#b9c0c9", paint: metal}
  - {shape: box, at: [-0.1, 0, 0.73], size: [0.08, 0.058, 0.2], color: "#b9c0c9", paint: metal}
