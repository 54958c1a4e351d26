name: Flowered bowler
slot: hat
skeleton: jalopy
look:
  - {shape: cylinder, on: head, at: [0, 0, 0.25], size: [0.3, 0.3, 0.02], color: "#24222b"}
  - {shape: dome, on: head, at: [0, 0, 0.32], size: [0.19, 0.19, 0.14], color: "#24222b"}
  - {shape: capsule, on: head, at: [0.03, 0.025, 0.465], size: [0.02, 0.02, 0.26], turn: [0, 19, 40], color: "#59c24a"}
  - {shape: sphere, on: head, at: [0.06, 0.05, 0.6], size: [0.06, 0.15, 0.15], color: "#ffd93a"}
