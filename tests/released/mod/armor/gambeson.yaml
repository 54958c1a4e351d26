name: Gambeson
kind: cloth
parts: [torso, pelvis, arm, forearm]
mass: 3
reduction: 0.1
resistance: 60
padding: 40
durability: 250
flexibility: 0.3
resilience: 0.6
look:
  - {shape: sphere, on: torso, at: [0, 0, 0.08], size: [0.37, 0.39, 0.2], paint: team}
  - {shape: sphere, on: torso, at: [0, 0, -0.03], size: [0.38, 0.4, 0.2], paint: team}
  - {shape: sphere, on: torso, at: [0, 0, -0.14], size: [0.36, 0.38, 0.2], paint: team}
  - {shape: cylinder, on: pelvis, at: [0, 0, -0.05], size: [0.32, 0.41, 0.24], paint: team}
