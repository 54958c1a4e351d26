format: 1
name: Beacon
about: Do not touch.
category: hazards
kind: post
size: [0.6, 0.6, 1.5]
color: '#aa5522'
strength: 800
pieces: 5
hurts: {impact: 2, per_second: 10, ignites: 3, flames: true}
explodes: {radius: 3, speed: 6, multiplier: 4, fuse: 0.5}
look: [{mesh: meshes/lamp.obj, size: [0.6, 0.6, 1.5]}]
