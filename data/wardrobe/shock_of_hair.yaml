name: Shock of hair
slot: hair
look:
  - {shape: cone, on: head, at: [-0.03, 0, 0.26], size: [0.16, 0.14, 0.32], color: "#f7f7f2"}
  - {shape: cone, on: head, at: [-0.03, 0.16, 0.2], size: [0.15, 0.15, 0.34], turn: [-42, 0, 0], color: "#f7f7f2", mirror: true}
  - {shape: cone, on: head, at: [-0.04, 0.26, 0.04], size: [0.15, 0.15, 0.32], turn: [-85, 0, 0], color: "#f7f7f2", mirror: true}
