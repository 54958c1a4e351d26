name: Bicorne
slot: hat
look:
  - {shape: dome, on: head, at: [0, 0, 0.24], size: [0.2, 0.66, 0.3], color: "#24222b"}
  - {shape: sphere, on: head, at: [0.09, 0, 0.24], size: [0.04, 0.14, 0.14], paint: team}
