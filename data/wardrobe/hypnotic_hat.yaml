name: Hypnotic hat
slot: hat
look:
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.125], size: [0.42, 0.42, 0.02], color: "#24222b"}
  - {shape: cylinder, on: head, at: [-0.02, 0, 0.36], size: [0.26, 0.26, 0.46], turn: [0, -4, 0], color: "#24222b"}
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.18], size: [0.275, 0.275, 0.09], paint: team}
  - {shape: cylinder, on: head, at: [0.11, 0, 0.4], size: [0.24, 0.24, 0.02], turn: [0, 86, 0], color: "#f7f7f2"}
  - {shape: ring, on: head, at: [0.122, 0, 0.4], size: [0.2, 0.2, 0.025], turn: [0, 86, 0], color: "#8a3fd0"}
  - {shape: ring, on: head, at: [0.122, 0, 0.4], size: [0.1, 0.1, 0.025], turn: [0, 86, 0], color: "#8a3fd0"}
