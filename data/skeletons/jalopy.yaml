# A car 1.7 m long and 350 kg, with a driver who is far too big for it and is part of it.
parts:
  - {name: chassis, role: torso, at: [0, 0, 0.48], size: [1.7, 1, 0.46], mass: 180, paint: team}
  - {name: front_wheel, role: wheel, mirror: true, parent: chassis, at: [0.56, 0.6, 0.3], radius: 0.3,
     mass: 28, color: "#24222b"}
  - {name: hind_wheel, role: wheel, mirror: true, parent: chassis, at: [-0.56, 0.6, 0.3], radius: 0.3,
     mass: 28, color: "#24222b"}
  - {name: driver, parent: chassis, at: [-0.2, 0, 0.85], to: [-0.2, 0, 1.15], radius: 0.24, mass: 24,
     pivot: [-0.2, 0, 0.7], swing: 35, color: "#ffd93a"}
  - {name: head, role: head, parent: driver, at: [-0.18, 0, 1.6], radius: 0.25, mass: 10,
     pivot: [-0.2, 0, 1.38], swing: 45, low: -60, high: 60, paint: skin}
