# 0.8 m to the eyes and 40 kg, on four legs, with two arms. Its shell is the unit's `skin`.
parts:
  - {name: shell, role: torso, at: [0, -0.14, 0.52], to: [0, 0.14, 0.52], radius: 0.22, mass: 16, paint: skin}
  - {name: head, role: head, parent: shell, at: [0.2, 0, 0.74], radius: 0.14, mass: 3,
     pivot: [0.14, 0, 0.64], swing: 25, paint: skin}
  - {name: arm, role: arm, mirror: true, parent: shell, at: [0.14, 0.28, 0.6], to: [0.14, 0.46, 0.4],
     radius: 0.05, mass: 2, swing: 0, paint: skin}
  - {name: forearm, role: hand, mirror: true, parent: arm, at: [0.14, 0.46, 0.4], to: [0.24, 0.56, 0.16],
     radius: 0.05, mass: 2, joint: hinge, low: -140, high: 12, paint: skin}
  - {name: front_thigh, role: thigh, mirror: true, parent: shell, at: [0.16, 0.28, 0.47], to: [0.32, 0.33, 0.29],
     radius: 0.05, mass: 2.5, swing: 90, paint: skin}
  - {name: front_shin, role: shin, mirror: true, parent: front_thigh, at: [0.32, 0.33, 0.29], to: [0.2, 0.36, 0.04],
     radius: 0.04, mass: 2, hidden: true}
  - {name: hind_thigh, role: thigh, mirror: true, parent: shell, at: [-0.16, 0.28, 0.47], to: [-0.32, 0.33, 0.29],
     radius: 0.05, mass: 2.5, swing: 90, paint: skin}
  - {name: hind_shin, role: shin, mirror: true, parent: hind_thigh, at: [-0.32, 0.33, 0.29], to: [-0.2, 0.36, 0.04],
     radius: 0.04, mass: 2, hidden: true}
