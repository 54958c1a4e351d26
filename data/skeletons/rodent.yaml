# A rat the size of a dog. Its fur is the unit's `skin`, and its tail is left to the unit's look.
parts:
  - {name: torso, role: torso, at: [-0.18, 0, 0.5], to: [0.16, 0, 0.5], radius: 0.2, mass: 15, paint: skin}
  - {name: head, role: head, parent: torso, at: [0.43, 0, 0.62], radius: 0.15, mass: 3,
     pivot: [0.3, 0, 0.56], swing: 35, low: -30, high: 30, paint: skin}
  - {name: tail, parent: torso, at: [-0.36, 0, 0.5], to: [-0.7, 0, 0.55], radius: 0.035, mass: 1,
     swing: 50, hidden: true}
  - {name: front_thigh, role: thigh, mirror: true, parent: torso, at: [0.18, 0.13, 0.44], to: [0.23, 0.14, 0.24],
     radius: 0.055, mass: 2.2, swing: 80, paint: skin}
  - {name: front_shin, role: shin, mirror: true, parent: front_thigh, at: [0.23, 0.14, 0.24], to: [0.18, 0.15, 0.04],
     radius: 0.04, mass: 1.6, color: "#f09aa8"}
  - {name: hind_thigh, role: thigh, mirror: true, parent: torso, at: [-0.2, 0.13, 0.44], to: [-0.15, 0.14, 0.24],
     radius: 0.075, mass: 2.4, swing: 80, paint: skin}
  - {name: hind_shin, role: shin, mirror: true, parent: hind_thigh, at: [-0.15, 0.14, 0.24], to: [-0.2, 0.15, 0.04],
     radius: 0.04, mass: 1.6, color: "#f09aa8"}
