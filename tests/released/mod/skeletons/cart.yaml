# A flat bed 2.4 m long on four driven wheels, 400 kg, with standing room for two at the back.
# The bed's top is at z = 0.62, and its middle is clear for a mounted weapon.
parts:
  - {name: chassis, role: torso, at: [0, 0, 0.5], size: [2.4, 1.3, 0.24], mass: 240, color: "#8a6238"}
  - {name: front_wheel, role: wheel, mirror: true, parent: chassis, at: [0.75, 0.76, 0.42], radius: 0.42,
     mass: 40, color: "#5e4126"}
  - {name: hind_wheel, role: wheel, mirror: true, parent: chassis, at: [-0.75, 0.76, 0.42], radius: 0.42,
     mass: 40, color: "#5e4126"}
seats:
  - {on: chassis, at: [-0.85, 0.45, 0.62], standing: true}
  - {on: chassis, at: [-0.85, -0.45, 0.62], standing: true}
look:
  - {shape: box, on: chassis, at: [0, 0.62, 0.15], size: [2.44, 0.09, 0.12], paint: team, mirror: true}
  - {shape: cylinder, on: chassis, at: [0.75, 0, -0.08], size: [0.1, 0.1, 1.75], turn: [90, 0, 0], color: "#3c3c40", paint: metal}
  - {shape: cylinder, on: chassis, at: [-0.75, 0, -0.08], size: [0.1, 0.1, 1.75], turn: [90, 0, 0], color: "#3c3c40", paint: metal}
