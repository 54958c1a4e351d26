name: Sabre
mass: 1.1
length: 0.9
edged: true
multiplier: 3.2
accuracy: 1.4
balance: 0.1
cooldown: 0.7
hold: {at: [0.42, -0.1, -0.22], turn: [8, 25, 0]}
guard: en_garde
swings:
  - from: 60
    then: backhand
    curve: [[0, 0], [0.12, -25], [0.28, 0], [0.36, 90], [0.5, 65], [0.58, 0]]
  - name: backhand
    from: -70
    arc: 90
    then: finish
    curve: [[0, 0], [0.08, -30], [0.18, 0], [0.24, 110], [0.38, 80], [0.44, 0]]
  - name: finish
    from: 10
    gesture: smash
    multiplier: 1.8
    launch: {angle: 35, knockback: 10, growth: 1.02}
    cooldown: 1.3
    curve: [[0, 0], [0.12, -30], [0.28, 0], [0.35, 120], [0.48, 90], [0.55, 0]]
look_length: 0.9
look:
  - {shape: box, at: [0.012, 0, 0.25], size: [0.07, 0.02, 0.36], turn: [0, 4, 0], color: "#d3d9e0", paint: metal}
  - {shape: box, at: [0.012, 0, 0.53], size: [0.078, 0.02, 0.25], turn: [0, -7, 0], color: "#d3d9e0", paint: metal}
  - {shape: blade, at: [-0.045, 0, 0.77], size: [0.095, 0.026, 0.32], turn: [0, -19, 0], color: "#d3d9e0", paint: metal}
  - {shape: ring, at: [0.045, 0, -0.01], size: [0.17, 0.2, 0.028], turn: [90, 0, 0], color: "#e0b13e", paint: metal}
  - {shape: cylinder, at: [0.01, 0, 0.085], size: [0.17, 0.09, 0.025], color: "#e0b13e", paint: metal}
  - {shape: cylinder, at: [0, 0, -0.01], size: [0.045, 0.045, 0.18], color: "#22222a"}
  - {shape: cone, at: [0, 0, -0.17], size: [0.07, 0.07, 0.13], paint: team}
