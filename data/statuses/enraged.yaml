# Red all over, and steaming at the ears.
permanent: true
haste: 1.5
frenzy: 3
might: 1.6
guard: 0.5
color: "#ff2a14"
tint: 0.32
particles: flames
look:
  - {shape: dome, on: head, at: [0, 0, 0.125], size: [0.375, 0.375, 0.17], color: "#ff2a14", paint: glow}
  - {shape: cone, on: head, at: [0, 0.33, 0.08], size: [0.17, 0.17, 0.32], turn: [110, 0, 0], color: "#f7f7f2", mirror: true}
  - {shape: sphere, on: head, at: [0, 0.52, 0.17], size: [0.22, 0.22, 0.22], color: "#f7f7f2", mirror: true}
  - {shape: sphere, on: head, at: [0, 0.62, 0.32], size: [0.15, 0.15, 0.15], color: "#f7f7f2", mirror: true}
  - {shape: box, on: head, at: [0.19, 0.075, 0.1], size: [0.04, 0.15, 0.04], turn: [25, 0, 0], color: "#24222b", mirror: true}
