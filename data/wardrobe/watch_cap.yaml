name: Watch cap
slot: hat
look:
  - {shape: dome, on: head, at: [-0.015, 0, 0.165], size: [0.3, 0.3, 0.14], color: "#23304f"}
  - {shape: ring, on: head, at: [-0.015, 0, 0.11], size: [0.34, 0.34, 0.07], color: "#23304f"}
