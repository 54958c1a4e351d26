name: Bowler
slot: hat
look:
  - {shape: dome, on: head, at: [-0.01, 0, 0.215], size: [0.28, 0.27, 0.19], color: "#2b2933"}
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.12], size: [0.4, 0.36, 0.025], color: "#2b2933"}
