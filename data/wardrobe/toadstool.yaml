name: Toadstool
slot: hat
look:
  - {shape: dome, on: head, at: [0, 0, 0.29], size: [1, 1, 0.38], paint: team}
  - {shape: cylinder, on: head, at: [0, 0, 0.105], size: [0.92, 0.92, 0.03], color: "#f1ead6"}
  - {shape: sphere, on: head, at: [0.27, 0.17, 0.37], size: [0.2, 0.2, 0.13], turn: [0, 35, 30], color: "#f7f7f2", mirror: true}
  - {shape: sphere, on: head, at: [-0.27, 0.2, 0.35], size: [0.2, 0.2, 0.13], turn: [0, -35, -35], color: "#f7f7f2", mirror: true}
  - {shape: sphere, on: head, at: [0, 0, 0.46], size: [0.22, 0.22, 0.08], color: "#f7f7f2"}
