name: Top hat
slot: hat
look:
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.11], size: [0.42, 0.42, 0.025], color: "#24222b"}
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.3], size: [0.26, 0.26, 0.38], color: "#24222b"}
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.16], size: [0.27, 0.27, 0.06], paint: team}
