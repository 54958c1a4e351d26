extends: bow
name: Fire bow
multiplier: 7
cooldown: 1.8
penetration: 8
shot:
  look:
    - {shape: cylinder, at: [0, 0, -0.4], size: [0.022, 0.022, 0.7], color: "#24222b"}
    - {shape: sphere, at: [0, 0, -0.1], size: [0.13, 0.13, 0.26], color: "#ffa030", paint: glow}
    - {shape: box, at: [0, 0, -0.65], size: [0.09, 0.008, 0.14], color: "#4a3560"}
