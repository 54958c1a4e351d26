name: Kabuto
slot: hat
look:
  - {shape: dome, on: head, at: [-0.02, 0, 0.14], size: [0.34, 0.34, 0.15], color: "#26262e", paint: metal}
  - {shape: cone, on: head, at: [-0.08, 0, 0.09], size: [0.36, 0.5, 0.22], turn: [0, -20, 0], color: "#26262e"}
  - {shape: blade, on: head, at: [0.12, 0.08, 0.27], size: [0.02, 0.07, 0.26], turn: [-28, 0, 0], color: "#e6b83a", paint: metal, mirror: true}
