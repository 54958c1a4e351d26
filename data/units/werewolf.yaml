name: Mild Mr Howell
faction: Dead Posh
about: Would rather not make a fuss. Please do not make him.
role: specialist
cost: 230
health: 110
scale: 0.9
speed: 2.4
gait: mince
character: meek
weapon: umbrella
girth: 0.75
traits: {block: 0, morale: 500}
abilities:
  - trigger: hurt
    if: {health_below: 0.85}
    gesture: funny_turn
    effects:
      - {effect: transform, unit: werewolf_beast, particles: smoke}
      - {effect: heal, amount: 150}
look:
  - {shape: dome, on: head, at: [-0.01, 0, 0.215], size: [0.28, 0.27, 0.19], color: "#2b2933"}
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.12], size: [0.4, 0.36, 0.025], color: "#2b2933"}
  - {shape: ring, on: head, at: [0.17, 0.072, 0.02], size: [0.145, 0.145, 0.018], turn: [0, 90, 0], color: "#e0b13e", paint: metal, mirror: true}
  - {shape: cone, on: head, at: [-0.02, 0.18, 0.04], size: [0.05, 0.09, 0.17], turn: [-50, 0, 0], color: "#6a5a52", mirror: true}
  - {shape: cone, on: torso, at: [0.15, 0.05, 0.18], size: [0.04, 0.09, 0.1], turn: [90, 0, 0], color: "#f0d060", mirror: true}
  - {shape: sphere, on: pelvis, at: [-0.27, 0, -0.1], size: [0.14, 0.14, 0.42], turn: [0, 50, 0], color: "#6a5a52"}
  - {shape: box, on: forearm_l, at: [0.04, 0.02, -0.34], size: [0.42, 0.1, 0.3], color: "#7a4a26"}
  - {shape: box, on: forearm_l, at: [0.04, 0.02, -0.25], size: [0.06, 0.115, 0.06], color: "#e0b13e", paint: metal}
