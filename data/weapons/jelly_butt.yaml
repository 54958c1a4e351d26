name: Jelly
mass: 4
length: 0.25
butt: 0
radius: 0.32
multiplier: 13
penetration: 0.5
accuracy: 1.5
balance: 0
launch: {angle: 35, knockback: 7, growth: 1.01}
cooldown: 0.7
mount: {part: head, at: [0.05, 0, -0.1]}
hold: {turn: [0, 95, 0]}
swings:
  - style: thrust
    peak: 3
    gesture: splurge
    curve: [[0, 0], [0.15, -10], [0.3, 0], [0.38, 35], [0.52, 28], [0.6, 0]]
look:
  - {shape: sphere, at: [0.12, 0, 0.08], size: [0.24, 0.36, 0.3], paint: skin, opacity: 0.6, glow: 0.3}
