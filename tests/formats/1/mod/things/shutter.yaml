format: 1
name: Shutter
category: moving
kind: wall
size: [0.3, 3, 2]
height: 0.05
stopped: true
moves: {turn: 80, pivot: [0, 1.5, 0], seconds: 2, pause: 1, delay: 0.5, force: 5000}
