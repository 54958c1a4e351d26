name: Decoy
about: A big duck, light enough to be knocked about.
kind: crate
size: [1.2, 0.9, 1.1]
mass: 15
look:
  - {mesh: meshes/duck.glb, at: [0, 0, 0.05], size: [1.5, 1.5, 1.2]}
