name: Seagull
slot: neck
look:
  - {shape: sphere, on: torso, at: [-0.02, -0.24, 0.33], size: [0.24, 0.12, 0.17], turn: [0, -20, 0], color: "#f7f7f2"}
  - {shape: sphere, on: torso, at: [0.06, -0.24, 0.45], size: [0.1, 0.09, 0.12], color: "#f7f7f2"}
  - {shape: cone, on: torso, at: [0.14, -0.24, 0.445], size: [0.035, 0.035, 0.1], turn: [0, 90, 0], color: "#f2a020"}
  - {shape: sphere, on: torso, at: [-0.07, -0.24, 0.34], size: [0.26, 0.14, 0.09], turn: [0, -20, 0], color: "#9aa3ad"}
  - {shape: sphere, on: torso, at: [0.085, -0.24, 0.47], size: [0.02, 0.09, 0.025], color: "#24222b"}
