# Under a net, with whatever was in it already.
duration: 3
roots: true
damage: 10
frenzy: 0.6
shorter_on_heavy: true
stacking: longest
look:
  - {shape: cylinder, on: torso, at: [0.145, 0.039, 0.59], size: [0.025, 0.025, 0.35], turn: [0, 121, 15], color: "#d8c08a", mirror: true}
  - {shape: cylinder, on: torso, at: [0.415, 0.111, -0.075], size: [0.025, 0.025, 1.18], turn: [0, 167, 15], color: "#d8c08a", mirror: true}
  - {shape: cylinder, on: torso, at: [0.106, 0.106, 0.59], size: [0.025, 0.025, 0.35], turn: [0, 121, 45], color: "#d8c08a", mirror: true}
  - {shape: cylinder, on: torso, at: [0.304, 0.304, -0.075], size: [0.025, 0.025, 1.18], turn: [0, 167, 45], color: "#d8c08a", mirror: true}
  - {shape: cylinder, on: torso, at: [0.039, 0.145, 0.59], size: [0.025, 0.025, 0.35], turn: [0, 121, 75], color: "#d8c08a", mirror: true}
  - {shape: cylinder, on: torso, at: [0.111, 0.415, -0.075], size: [0.025, 0.025, 1.18], turn: [0, 167, 75], color: "#d8c08a", mirror: true}
  - {shape: cylinder, on: torso, at: [-0.039, 0.145, 0.59], size: [0.025, 0.025, 0.35], turn: [0, 121, 105], color: "#d8c08a", mirror: true}
  - {shape: cylinder, on: torso, at: [-0.111, 0.415, -0.075], size: [0.025, 0.025, 1.18], turn: [0, 167, 105], color: "#d8c08a", mirror: true}
  - {shape: cylinder, on: torso, at: [-0.106, 0.106, 0.59], size: [0.025, 0.025, 0.35], turn: [0, 121, 135], color: "#d8c08a", mirror: true}
  - {shape: cylinder, on: torso, at: [-0.304, 0.304, -0.075], size: [0.025, 0.025, 1.18], turn: [0, 167, 135], color: "#d8c08a", mirror: true}
  - {shape: cylinder, on: torso, at: [-0.145, 0.039, 0.59], size: [0.025, 0.025, 0.35], turn: [0, 121, 165], color: "#d8c08a", mirror: true}
  - {shape: cylinder, on: torso, at: [-0.415, 0.111, -0.075], size: [0.025, 0.025, 1.18], turn: [0, 167, 165], color: "#d8c08a", mirror: true}
  - {shape: ring, on: torso, at: [0, 0, 0.5], size: [0.62, 0.62, 0.028], color: "#d8c08a"}
  - {shape: ring, on: torso, at: [0, 0, 0.22], size: [0.75, 0.75, 0.028], color: "#d8c08a"}
  - {shape: ring, on: torso, at: [0, 0, -0.07], size: [0.88, 0.88, 0.028], color: "#d8c08a"}
  - {shape: ring, on: torso, at: [0, 0, -0.36], size: [1.01, 1.01, 0.028], color: "#d8c08a"}
  - {shape: ring, on: torso, at: [0, 0, -0.65], size: [1.14, 1.14, 0.028], color: "#d8c08a"}
  - {shape: sphere, on: torso, at: [0.4, 0.4, -0.67], size: [0.14, 0.14, 0.14], color: "#f08a1e", mirror: true}
  - {shape: sphere, on: torso, at: [-0.4, 0.4, -0.67], size: [0.14, 0.14, 0.14], color: "#f08a1e", mirror: true}
  - {shape: sphere, on: torso, at: [0.42, 0.12, -0.1], size: [0.05, 0.12, 0.36], color: "#a9c4d4", paint: metal}
  - {shape: cone, on: torso, at: [0.42, 0.12, 0.087], size: [0.02, 0.13, 0.11], turn: [180, 0, 0], color: "#a9c4d4", paint: metal}
  - {shape: sphere, on: torso, at: [-0.38, -0.2, 0.05], size: [0.05, 0.12, 0.36], color: "#a9c4d4", paint: metal}
  - {shape: cone, on: torso, at: [-0.38, -0.2, 0.237], size: [0.02, 0.13, 0.11], turn: [180, 0, 0], color: "#a9c4d4", paint: metal}
