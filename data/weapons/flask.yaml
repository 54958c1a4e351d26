extends: javelin
name: Flask
multiplier: 1.5
penetration: 0.1
cooldown: 2.2
length: 0.12
butt: 0.05
reload: shake_well
shot:
  speed: 15
  range: 15
  mass: 0.5
  sticks: false
  spin: 2
  spin_axis: tumble
  look:
    - {shape: sphere, at: [0, 0, -0.1], size: [0.24, 0.24, 0.24], color: "#c050e8", glow: 0.6}
    - {shape: cylinder, at: [0, 0, 0.06], size: [0.08, 0.08, 0.16], color: "#d8ecf5"}
    - {shape: cylinder, at: [0, 0, 0.16], size: [0.07, 0.07, 0.05], color: "#b5854f"}
abilities:
  - {trigger: shot_lands, radius: 1.6, effect: status, status: poisoned, particles: bubbles, color: "#c050e8"}
  - {trigger: hit, target: enemy, if: {chance: 0.4, target_mass_below: 200, target_is_not: [machine]}, effect: transform, unit: guinea_pig, duration: 5, cooldown: 2}
