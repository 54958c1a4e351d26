format: 1
name: Spark Sling
reload: salute
sounds: {shot: sounds/pop.opus, blast: sounds/dong.flac}
shot:
  release: throw
  speed: 20
  range: 16
  count: 3
  fan: 20
  interval: 0.1
  gravity: 0.5
  bounce: 2
  rebound: 0.5
  homing: 10
  mass: 0.3
  spin: 2
  spin_axis: tumble
  blast: {radius: 1, speed: 3, multiplier: 2}
  look: [{mesh: meshes/wick.glb, size: [0.1, 0.1, 0.1], paint: glow}]
