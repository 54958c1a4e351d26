format: 1
name: The Square
size: [40, 30]
ground: {cell: 1, image: images/slope.png, image_height: 2, image_low: -0.5, paint: images/glass.png}
things:
  - {thing: beacon, name: east, at: [6, 9], count: 2, step: [3, 0, 0]}
  - {thing: shutter, name: door, at: [0, -9], facing: 90}
  - {kind: ball, at: [-4, 8], size: [1, 1, 1], mass: 30}
  - {kind: area, at: [0, 12], size: [3, 3, 1], hurts: {per_second: 5, hidden: true}}
  - {kind: platform, at: [12, -10], moves: {slide: [0, 0, 2], once: true}}
  - {kind: box, at: [-12, -10], height: 0.1, moves: {spin: 45}}
  - {kind: box, at: [-12, 10], height: 3, moves: {swing: 30, axis: x, pivot: [0, 0, 2]}}
decor: [{model: lamp_post, at: [-8, -6], mirror: x}]
zones: [{at: [-10, 0], size: [18, 26]}, {at: [10, 0], size: [18, 26]}]
