# 2.1 m to the ears and 450 kg, with a saddle for one. Its coat is the unit's `skin`.
parts:
  - {name: torso, role: torso, at: [-0.48, 0, 1.24], to: [0.45, 0, 1.24], radius: 0.33, mass: 200, paint: skin}
  - {name: neck, parent: torso, at: [0.58, 0, 1.38], to: [0.9, 0, 1.85], radius: 0.16, mass: 30,
     swing: 35, low: -20, high: 20, paint: skin}
  - {name: head, role: head, parent: neck, at: [0.98, 0, 1.93], to: [1.28, 0, 1.74], radius: 0.14, mass: 18,
     swing: 30, low: -20, high: 20, paint: skin}
  - {name: front_thigh, role: thigh, mirror: true, parent: torso, at: [0.48, 0.19, 1.12], to: [0.57, 0.2, 0.6],
     radius: 0.11, mass: 29, swing: 85, paint: skin}
  - {name: front_shin, role: shin, mirror: true, parent: front_thigh, at: [0.57, 0.2, 0.6], to: [0.48, 0.21, 0.08],
     radius: 0.08, mass: 20, paint: skin}
  - {name: hind_thigh, role: thigh, mirror: true, parent: torso, at: [-0.52, 0.19, 1.12], to: [-0.63, 0.2, 0.6],
     radius: 0.13, mass: 32, swing: 85, paint: skin}
  - {name: hind_shin, role: shin, mirror: true, parent: hind_thigh, at: [-0.63, 0.2, 0.6], to: [-0.52, 0.21, 0.08],
     radius: 0.08, mass: 20, paint: skin}
seats:
  - {on: torso, at: [0, 0, 1.55], width: 0.85}
look:
  - {shape: cone, on: head, at: [-0.17, 0.08, 0.26], size: [0.08, 0.07, 0.17], paint: skin, mirror: true}
  - {shape: box, on: neck, at: [-0.13, 0, 0.1], size: [0.13, 0.06, 0.66], turn: [0, 34, 0], color: "#2e2420"}
  - {shape: capsule, on: torso, at: [-0.92, 0, -0.12], size: [0.15, 0.13, 0.7], turn: [0, 24, 0], color: "#2e2420"}
  - {shape: cylinder, on: torso, at: [0, 0, 0.025], size: [0.66, 0.69, 0.62], turn: [0, 90, 0], paint: team}
