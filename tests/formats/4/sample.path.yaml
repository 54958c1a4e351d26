keys:
  - {time: 0.2, focus: [0, 0, 1], yaw: 60, pitch: -30, distance: 25}
  - {time: 0.8, focus: [3, 1, 1.2], yaw: 110, distance: 5, fov: 30, speed: 0.25}
