# Curled up tight, and then a star.
release: 0.26
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.06, at: [0.03, 0.02, 0.25]}
      - {time: 0.18, at: [0.03, 0.02, 0.25]}
      - {time: 0.26, at: [0, -0.45, 0.4]}
      - {time: 0.6, at: [0, -0.45, 0.4]}
body:
  - {time: 0.08, bend: 36, crouch: 0.9}
  - {time: 0.18, bend: 36, crouch: 0.9, hop: 2}
  - {time: 0.3, bend: -20}
  - {time: 0.6}
