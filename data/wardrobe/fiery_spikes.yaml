name: Fiery spikes
slot: hair
look:
  - {shape: cone, on: head, at: [-0.02, 0, 0.3], size: [0.2, 0.16, 0.4], color: "#d0652a"}
  - {shape: cone, on: head, at: [-0.03, 0.14, 0.24], size: [0.15, 0.15, 0.34], turn: [-35, 0, 0], color: "#d0652a", mirror: true}
  - {shape: cone, on: head, at: [-0.18, 0, 0.2], size: [0.15, 0.15, 0.34], turn: [0, -50, 0], color: "#d0652a"}
