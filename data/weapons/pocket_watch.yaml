extends: flail
name: Pocket watch
length: 0.3
multiplier: 1
chain: {links: 2, length: 0.45, head_mass: 1.2, head_radius: 0.12}
look_length: 0.3
look:
  - {shape: cylinder, at: [0, 0, 0.12], size: [0.04, 0.04, 0.36], color: "#24222b"}
  - {shape: sphere, at: [0, 0, 0.3], size: [0.07, 0.07, 0.07], color: "#e0b13e", paint: metal}
  - {shape: cylinder, on: link, size: [0.025, 0.025, 0.24], color: "#e0b13e", paint: metal}
  - {shape: cylinder, on: head, size: [0.3, 0.3, 0.06], turn: [0, 90, 0], color: "#e0b13e", paint: metal}
  - {shape: cylinder, on: head, size: [0.25, 0.25, 0.07], turn: [0, 90, 0], color: "#f7f7f2"}
  - {shape: box, on: head, at: [0, 0, 0.045], size: [0.08, 0.016, 0.1], color: "#24222b"}
  - {shape: box, on: head, at: [0, 0.035, 0], size: [0.08, 0.08, 0.016], color: "#24222b"}
