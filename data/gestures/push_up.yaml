# Hands under the shoulders, up on to the knees, one foot forward, and stand.
release: 0.85
armed: true
limbs:
  - limb: hands
    frame: level
    strength: 1.6
    path:
      - {time: 0.12, at: [0.05, -0.12, -0.25]}
      - {time: 0.4, at: [0.05, -0.06, -0.9]}
      - {time: 0.75, at: [0.1, -0.06, -0.9]}
      - {time: 1, at: [0.2, 0, -0.45]}
  - limb: right_foot
    frame: level
    path:
      - {time: 0.1, at: [-0.8, 0, -0.08]}
      - {time: 0.5, at: [-0.42, -0.04, -0.38]}
      - {time: 0.6, at: [-0.42, -0.04, -0.38]}
      - {time: 0.85, at: [0.12, -0.08, -0.42]}
      - {time: 1.1, at: [0.1, -0.05, -0.62]}
  - limb: left_foot
    frame: level
    path:
      - {time: 0.1, at: [-0.8, 0, -0.08]}
      - {time: 0.5, at: [-0.42, 0.04, -0.38]}
      - {time: 0.85, at: [-0.42, 0.04, -0.4]}
      - {time: 1.1, at: [-0.25, 0.04, -0.6]}
body:
  - {time: 0.01, pitch: 90}
  - {time: 0.25, pitch: 85, bend: -15, nod: -20}
  - {time: 0.55, pitch: 72, bend: 8, nod: 15}
  - {time: 0.85, pitch: 42, bend: 15}
  - {time: 1.15, pitch: 10, bend: 18, nod: -10}
  - {time: 1.3}
