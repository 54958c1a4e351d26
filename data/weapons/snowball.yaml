extends: javelin
name: Snowball
multiplier: 5
penetration: 0.1
cooldown: 1.7
length: 0.12
butt: 0.05
reload: scoop
shot:
  speed: 18
  range: 18
  mass: 0.2
  sticks: false
  look:
    - {shape: sphere, at: [0, 0, -0.1], size: [0.22, 0.22, 0.22], color: "#f7f7f2"}
