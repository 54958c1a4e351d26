format: 1
name: Lamp Post
about: Solid.
category: ornaments
look: [{shape: cylinder, texture: images/glass.png, at: [0, 0, 1.5], size: [0.2, 0.2, 3]}]
things: [{kind: post, at: [0, 0], size: [0.2, 0.2, 3]}]
