name: Sudsy
faction: Bath Time
about: Mostly bubbles. Throws whatever was left in the bath.
role: ranged
cost: 110
health: 60
gait: glide
weapon: rubber_duck
skin: "#d8f4ff"
opacity: 0.6
glow: 0.6
voice: {pitch: 1.6}
abilities:
  - {effect: knock_back, target: enemy, range: 2.5, radius: 2, speed: 7, cooldown: 6,
     particles: bubbles, sound: sounds/bloop.wav}
look:
  - {mesh: meshes/duck.glb, on: head, at: [0, 0, 0.29], size: [0.3, 0.3, 0.3]}
  - {shape: sphere, on: torso, at: [0, 0, -0.12], size: [0.7, 0.72, 0.85], paint: team, opacity: 0.25, glow: 0.4}
  - {shape: sphere, on: head, at: [-0.03, 0.12, 0.14], size: [0.17, 0.17, 0.17], color: "#ffffff", opacity: 0.8, mirror: true}
  - {shape: sphere, on: head, at: [-0.1, 0, 0.13], size: [0.22, 0.22, 0.22], color: "#ffffff", opacity: 0.8}
