# A great grazer, 3 m to the brow and 3,000 kg, with seats for three. Its hide is the unit's `skin`.
parts:
  - {name: torso, role: torso, at: [-0.6, 0, 1.95], to: [0.55, 0, 2.05], radius: 0.85, mass: 1300, paint: skin}
  - {name: head, role: head, parent: torso, at: [1.6, 0, 2.4], radius: 0.58, mass: 220,
     pivot: [1.15, 0, 2.25], swing: 30, low: -20, high: 20, paint: skin}
  - {name: trunk, parent: head, at: [2.08, 0, 2.2], to: [2.3, 0, 1.25], radius: 0.17, mass: 70,
     swing: 60, paint: skin}
  - {name: front_thigh, role: thigh, mirror: true, parent: torso, at: [0.72, 0.48, 1.65], to: [0.85, 0.5, 0.95],
     radius: 0.3, mass: 205, swing: 80, paint: skin}
  - {name: front_shin, role: shin, mirror: true, parent: front_thigh, at: [0.85, 0.5, 0.95], to: [0.72, 0.52, 0.25],
     radius: 0.25, mass: 145, paint: skin}
  - {name: hind_thigh, role: thigh, mirror: true, parent: torso, at: [-0.72, 0.48, 1.65], to: [-0.59, 0.5, 0.95],
     radius: 0.32, mass: 210, swing: 80, paint: skin}
  - {name: hind_shin, role: shin, mirror: true, parent: hind_thigh, at: [-0.59, 0.5, 0.95], to: [-0.72, 0.52, 0.25],
     radius: 0.25, mass: 145, paint: skin}
seats:
  - {on: torso, at: [0.7, 0, 2.88], width: 1.2}
  - {on: torso, at: [-0.15, 0.42, 2.9], facing: 45, standing: true}
  - {on: torso, at: [-0.65, -0.42, 2.9], facing: -45, standing: true}
look:
  - {shape: sphere, on: head, at: [-0.2, 0.72, 0], size: [0.14, 0.7, 0.9], turn: [0, 0, 25], paint: skin, mirror: true}
  - {shape: capsule, on: torso, at: [-1.5, 0, -0.35], size: [0.11, 0.11, 0.9], turn: [0, 14, 0], paint: skin}
  - {shape: cylinder, on: torso, at: [-0.1, 0, 0.05], size: [1.72, 1.78, 1.3], turn: [0, 86, 0], paint: team}
  - {shape: box, on: torso, at: [-0.38, 0, 0.83], size: [1.2, 1.45, 0.14], color: "#7a5634"}
