extends: mail_breaker
name: Rapier
mass: 0.6
length: 1.05
multiplier: 11
accuracy: 1.6
cooldown: 0.3
guard: en_garde
swings: [{style: thrust, gesture: lunge}]
look_length: 1.05
look:
  - {shape: cone, at: [0, 0, 0.58], size: [0.035, 0.035, 0.98], color: "#c3cad4", paint: metal}
  - {shape: dome, at: [0, 0, 0.1], size: [0.18, 0.18, 0.08], color: "#e0b13e", paint: metal}
  - {shape: cylinder, size: [0.04, 0.04, 0.16], color: "#4a2f24"}
