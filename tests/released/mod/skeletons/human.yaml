# 1.8 m and 70 kg. Limbs are a little heavier than life, which keeps their joints shut.
parts:
  - {name: pelvis, role: pelvis, at: [0, -0.04, 0.97], to: [0, 0.04, 0.97], radius: 0.135, mass: 11,
     color: "#5b5147"}
  - {name: torso, role: torso, parent: pelvis, at: [0, 0, 1.2], to: [0, 0, 1.33], radius: 0.17, mass: 20,
     pivot: [0, 0, 1.06], swing: 55, low: -75, high: 75, paint: team}
  - {name: head, role: head, parent: torso, at: [0, 0, 1.645], radius: 0.155, mass: 5,
     pivot: [0, 0, 1.5], swing: 50, low: -70, high: 70, paint: skin}
  - {name: arm, role: arm, mirror: true, parent: torso, at: [0, 0.22, 1.41], to: [-0.02, 0.25, 1.12],
     radius: 0.06, mass: 3, swing: 0, paint: team}
  - {name: forearm, role: hand, mirror: true, parent: arm, at: [-0.02, 0.25, 1.12], to: [0.04, 0.26, 0.81],
     radius: 0.055, mass: 2.5, joint: hinge, low: -140, high: 12, paint: skin}
  - {name: thigh, role: thigh, mirror: true, parent: pelvis, at: [0, 0.1, 0.92], to: [0.08, 0.11, 0.5],
     radius: 0.085, mass: 7, swing: 110, low: -60, high: 60, color: "#5b5147"}
  - {name: shin, role: shin, mirror: true, parent: thigh, at: [0.08, 0.11, 0.5], to: [0, 0.12, 0.07],
     radius: 0.07, mass: 4.5, color: "#4a3a2c"}
