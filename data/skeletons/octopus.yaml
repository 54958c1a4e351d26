# 1.9 m and mostly head. It walks on four of its arms, fights with two and waves the rest.
parts:
  - {name: body, role: torso, at: [0, 0, 0.85], radius: 0.33, mass: 34, paint: skin}
  - {name: head, role: head, parent: body, at: [0.04, 0, 1.25], radius: 0.36, mass: 12,
     pivot: [0, 0, 1], swing: 25, paint: skin}
  - {name: arm, role: arm, mirror: true, parent: body, at: [0.14, 0.3, 0.95], to: [0.12, 0.4, 0.67],
     radius: 0.09, mass: 4, swing: 0, paint: skin}
  - {name: forearm, role: hand, mirror: true, parent: arm, at: [0.12, 0.4, 0.67], to: [0.2, 0.46, 0.38],
     radius: 0.075, mass: 3, joint: hinge, low: -140, high: 12, paint: skin}
  - {name: feeler, mirror: true, parent: body, at: [-0.15, 0.24, 0.85], to: [-0.48, 0.46, 0.98],
     radius: 0.09, mass: 3, swing: 50, paint: skin}
  - {name: feeler_tip, mirror: true, parent: feeler, at: [-0.48, 0.46, 0.98], to: [-0.52, 0.54, 1.35],
     radius: 0.07, mass: 2, swing: 60, paint: skin}
  - {name: front_thigh, role: thigh, mirror: true, parent: body, at: [0.2, 0.2, 0.72], to: [0.44, 0.28, 0.43],
     radius: 0.11, mass: 6, swing: 90, paint: skin}
  - {name: front_shin, role: shin, mirror: true, parent: front_thigh, at: [0.44, 0.28, 0.43], to: [0.32, 0.33, 0.08],
     radius: 0.08, mass: 4, hidden: true}
  - {name: hind_thigh, role: thigh, mirror: true, parent: body, at: [-0.2, 0.2, 0.72], to: [-0.44, 0.28, 0.43],
     radius: 0.11, mass: 6, swing: 90, paint: skin}
  - {name: hind_shin, role: shin, mirror: true, parent: hind_thigh, at: [-0.44, 0.28, 0.43], to: [-0.32, 0.33, 0.08],
     radius: 0.08, mass: 4, hidden: true}
