# A ball of jelly on four stumps, in the colour of the unit's `skin`. Its lid is left to the unit's look.
parts:
  - {name: torso, role: torso, at: [0, 0, 0.64], radius: 0.46, mass: 34, paint: skin}
  - {name: head, role: head, parent: torso, at: [0.24, 0, 0.94], radius: 0.27, mass: 7,
     pivot: [0.1, 0, 0.75], swing: 35, low: -30, high: 30, paint: skin}
  - {name: lid, parent: head, at: [0.2, 0, 1.17], to: [0.14, 0, 1.24], radius: 0.08, mass: 1, swing: 30, hidden: true}
  - {name: front_thigh, role: thigh, mirror: true, parent: torso, at: [0.22, 0.22, 0.55], to: [0.29, 0.25, 0.32],
     radius: 0.11, mass: 4, swing: 80, paint: skin}
  - {name: front_shin, role: shin, mirror: true, parent: front_thigh, at: [0.29, 0.25, 0.32], to: [0.23, 0.27, 0.09],
     radius: 0.09, mass: 3, hidden: true}
  - {name: hind_thigh, role: thigh, mirror: true, parent: torso, at: [-0.22, 0.22, 0.55], to: [-0.15, 0.25, 0.32],
     radius: 0.11, mass: 4, swing: 80, paint: skin}
  - {name: hind_shin, role: shin, mirror: true, parent: hind_thigh, at: [-0.15, 0.25, 0.32], to: [-0.21, 0.27, 0.09],
     radius: 0.09, mass: 3, hidden: true}
look:
  - {shape: sphere, on: front_shin_l, at: [0, 0, -0.04], size: [0.44, 0.42, 0.36], paint: skin, opacity: 0.6, glow: 0.3}
  - {shape: sphere, on: front_shin_r, at: [0, 0, -0.04], size: [0.44, 0.42, 0.36], paint: skin, opacity: 0.6, glow: 0.3}
  - {shape: sphere, on: hind_shin_l, at: [0, 0, -0.04], size: [0.44, 0.42, 0.36], paint: skin, opacity: 0.6, glow: 0.3}
  - {shape: sphere, on: hind_shin_r, at: [0, 0, -0.04], size: [0.44, 0.42, 0.36], paint: skin, opacity: 0.6, glow: 0.3}
