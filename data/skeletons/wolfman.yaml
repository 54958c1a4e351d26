# A man's frame with a deep chest, a low head and a tail. Its fur is the unit's `skin`.
parts:
  - {name: pelvis, role: pelvis, at: [0, -0.04, 0.97], to: [0, 0.04, 0.97], radius: 0.135, mass: 11, paint: team}
  - {name: torso, role: torso, parent: pelvis, at: [0, 0, 1.2], to: [0, 0, 1.33], radius: 0.18, mass: 20,
     pivot: [0, 0, 1.06], swing: 55, low: -75, high: 75, paint: team}
  - {name: head, role: head, parent: torso, at: [0.09, 0, 1.62], radius: 0.16, mass: 5,
     pivot: [0.04, 0, 1.48], swing: 50, low: -70, high: 70, paint: skin}
  - {name: tail, parent: pelvis, at: [-0.16, 0, 0.97], to: [-0.55, 0, 0.9], radius: 0.075, mass: 1.5,
     swing: 70, paint: skin}
  - {name: arm, role: arm, mirror: true, parent: torso, at: [0, 0.26, 1.41], to: [-0.02, 0.29, 1.12],
     radius: 0.075, mass: 3, swing: 0, paint: skin}
  - {name: forearm, role: hand, mirror: true, parent: arm, at: [-0.02, 0.29, 1.12], to: [0.04, 0.3, 0.79],
     radius: 0.065, mass: 2.5, joint: hinge, low: -140, high: 12, paint: skin}
  - {name: thigh, role: thigh, mirror: true, parent: pelvis, at: [0, 0.1, 0.92], to: [0.08, 0.11, 0.5],
     radius: 0.09, mass: 7, swing: 110, low: -60, high: 60, paint: team}
  - {name: shin, role: shin, mirror: true, parent: thigh, at: [0.08, 0.11, 0.5], to: [0, 0.12, 0.065],
     radius: 0.065, mass: 4.5, paint: skin}
