look:
  - {mesh: meshes/duck.glb, at: [0, 0, 1.9], size: [6, 6, 6]}
