name: Great helm
kind: plate
parts: [head]
mass: 3
reduction: 0.45
resistance: 120
padding: 50
durability: 700
look:
  - {shape: cylinder, on: head, at: [0.01, 0, 0.02], size: [0.39, 0.38, 0.38], color: "#c3cad4", paint: metal}
  - {shape: box, on: head, at: [0.15, 0, 0.05], size: [0.115, 0.25, 0.04], color: "#15151a"}
  - {shape: box, on: head, at: [0.2, 0, -0.06], size: [0.03, 0.04, 0.18], color: "#c9a24a", paint: metal}
  - {shape: sphere, on: head, at: [-0.08, 0, 0.33], size: [0.44, 0.1, 0.26], turn: [0, -20, 0], paint: team}
