extends: ballista
name: Cannon
mass: 60
length: 1.3
butt: 0.5
multiplier: 1
penetration: 0.1
launch: none
cooldown: 6
shot:
  speed: 38
  range: 48
  spread: 1
  mass: 12
  radius: 0.17
  recoil: 600
  sticks: false
  blast: {radius: 2.6, speed: 8, multiplier: 2}
  look:
    - {shape: sphere, size: [0.34, 0.34, 0.34], color: "#4d525a", paint: metal}
look_length: 1.3
look:
  - {shape: cylinder, at: [0, 0, 0.55], size: [0.46, 0.46, 1.5], color: "#a8763a", paint: metal}
  - {shape: sphere, at: [0, 0, -0.15], size: [0.62, 0.62, 0.8], color: "#a8763a", paint: metal}
  - {shape: ring, at: [0, 0, 1.27], size: [0.62, 0.62, 0.16], color: "#e0b13e", paint: metal}
  - {shape: cylinder, at: [0, 0, 1.3], size: [0.36, 0.36, 0.02], color: "#24222b"}
  - {shape: ring, at: [0, 0, 0.55], size: [0.54, 0.54, 0.14], paint: team}
  - {shape: sphere, at: [0, 0, -0.62], size: [0.2, 0.2, 0.2], color: "#e0b13e", paint: metal}
