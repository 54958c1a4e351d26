name: Fishwife
faction: Fishy Business
about: Never empties the net first. Some of it still bites.
role: specialist
cost: 110
health: 95
speed: 2.5
gait: {extends: barge, cadence: 3.6, stride: 0.7, lean: 14, twist: 12, waggle: 28, knee_lift: 0.1, carriage: hand_on_hip}
character: scolding
weapon: {extends: net, multiplier: 3, shot: {sticks: false}}
skin: "#eeb096"
girth: 1.3
abilities:
  - {trigger: shot_lands, target: enemy, effect: status, status: netted, radius: 1.7}
look:
  - {shape: sphere, on: head, at: [-0.045, 0, 0.03], size: [0.3, 0.35, 0.33], paint: team}
  - {shape: skirt, on: head, at: [-0.02, 0, 0.25], size: [0.56, 0.56, 0.17], turn: [180, 0, 0], color: "#b98a4a"}
  - {shape: ring, on: head, at: [-0.02, 0, 0.335], size: [0.58, 0.58, 0.04], color: "#9a6a3a"}
  - {shape: sphere, on: head, at: [0.08, 0.1, 0.38], size: [0.04, 0.1, 0.3], color: "#a9c4d4", paint: metal}
  - {shape: cone, on: head, at: [0.08, 0.1, 0.536], size: [0.01, 0.11, 0.09], turn: [180, 0, 0], color: "#a9c4d4", paint: metal}
  - {shape: sphere, on: head, at: [-0.06, -0.12, 0.41], size: [0.04, 0.11, 0.34], color: "#7fa6b8", paint: metal}
  - {shape: cone, on: head, at: [-0.06, -0.12, 0.587], size: [0.02, 0.12, 0.1], turn: [180, 0, 0], color: "#7fa6b8", paint: metal}
  - {shape: sphere, on: head, at: [-0.14, 0.09, 0.36], size: [0.04, 0.09, 0.28], color: "#f09a7a"}
  - {shape: cone, on: head, at: [-0.14, 0.09, 0.506], size: [0.01, 0.1, 0.08], turn: [180, 0, 0], color: "#f09a7a"}
  - {shape: skirt, on: pelvis, at: [0, 0, -0.2], size: [0.6, 0.66, 0.62], color: "#4f6a66"}
  - {shape: skirt, on: pelvis, at: [0.06, 0, -0.15], size: [0.5, 0.42, 0.52], color: "#f7f7f2"}
  - {shape: cylinder, on: shin_l, at: [0, 0, -0.03], size: [0.2, 0.2, 0.44], turn: [0, 11, 0], color: "#2f4a38"}
  - {shape: dome, on: shin_l, at: [0.025, 0, -0.2], size: [0.31, 0.2, 0.18], color: "#2f4a38"}
  - {shape: cylinder, on: shin_r, at: [0, 0, -0.03], size: [0.2, 0.2, 0.44], turn: [0, 11, 0], color: "#2f4a38"}
  - {shape: dome, on: shin_r, at: [0.025, 0, -0.2], size: [0.31, 0.2, 0.18], color: "#2f4a38"}
