name: Party hat
slot: hat
look:
  - {shape: cone, on: head, at: [0, 0.02, 0.27], size: [0.17, 0.17, 0.3], turn: [-10, 0, 0], paint: team}
  - {shape: sphere, on: head, at: [0, 0.047, 0.42], size: [0.08, 0.08, 0.08], color: "#ffd93a"}
