format: 1
name: Lampshade
slot: hat
look: [{mesh: meshes/shade.gltf, on: head, at: [0, 0, 0.2], size: [0.3, 0.3, 0.2]}]
