name: Kettle hat
kind: plate
parts: [head]
mass: 1.5
reduction: 0.3
resistance: 80
padding: 30
durability: 200
coverage: 1
mobility: 1
look:
  - {shape: dome, on: head, at: [0, 0, 0.15], size: [0.33, 0.33, 0.15], color: "#aab2be", paint: metal}
  - {shape: cylinder, on: head, at: [0, 0, 0.085], size: [0.54, 0.54, 0.025], color: "#aab2be", paint: metal}
