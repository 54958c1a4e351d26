extends: snowball
name: Rubber duck
multiplier: 4
reload: rummage
sounds: {hit: sounds/squeak.wav}
shot:
  look:
    # A shot flies along its z, and a mesh faces x.
    - {mesh: meshes/duck.glb, size: [0.42, 0.42, 0.42], turn: [0, -90, 0]}
