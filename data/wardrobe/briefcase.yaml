name: Briefcase
slot: hands
look:
  - {shape: box, on: forearm_l, at: [0.04, 0.02, -0.34], size: [0.42, 0.1, 0.3], color: "#7a4a26"}
  - {shape: box, on: forearm_l, at: [0.04, 0.02, -0.25], size: [0.06, 0.115, 0.06], color: "#e0b13e", paint: metal}
