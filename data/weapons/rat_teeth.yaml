name: Teeth
mass: 4
length: 0.34
butt: 0
radius: 0.22
multiplier: 18
penetration: 1
accuracy: 1.6
balance: 0
cooldown: 0.4
mount: {part: head, at: [0.05, 0, 0]}
hold: {turn: [0, 85, 0]}
swings:
  - style: thrust
    peak: 3
    gesture: nip
    curve: [[0, 0], [0.1, -4], [0.2, 0], [0.27, 45], [0.45, 40], [0.55, 0]]
look:
  - {shape: box, at: [0.1, 0, 0.14], size: [0.06, 0.05, 0.02], color: "#f5e6a8"}
