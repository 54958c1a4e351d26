name: Horns
mass: 8
length: 0.8
butt: 0
radius: 0.35
multiplier: 1.5
penetration: 2
balance: 0
launch: {angle: 50, knockback: 13, growth: 1.02}
cooldown: 0.7
couch: 2.5
mount: {part: head, at: [0.1, 0, 0]}
hold: {turn: [0, 110, 0]}
swings:
  - style: thrust
    peak: 4
    gesture: toss_head
    curve: [[0, 0], [0.2, -10], [0.4, 0], [0.48, 30], [0.62, 25], [0.7, 0]]
look_length: 0.8
accuracy: 1.8
look:
  - {shape: capsule, at: [0, 0.27, 0.22], size: [0.16, 0.16, 0.6], turn: [-22, 0, 0], color: "#f1e6c8", mirror: true}
  - {shape: cone, at: [-0.1, 0.35, 0.7], size: [0.15, 0.15, 0.55], turn: [6, -24, 0], color: "#f1e6c8", mirror: true}
  - {shape: cylinder, at: [0, 0.31, 0.32], size: [0.185, 0.185, 0.07], turn: [-22, 0, 0], color: "#e0b13e", paint: metal, mirror: true}
