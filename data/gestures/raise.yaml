# It stoops to take hold of something under the ground, and hauls it up.
release: 0.7
armed: true
rooted: true
limbs:
  - limb: hands
    frame: level
    path:
      - {time: 0.25, at: [0.3, -0.2, -0.5]}
      - {time: 0.45, at: [0.3, -0.25, -0.52]}
      - {time: 0.8, at: [0.2, -0.3, 0.48]}
      - {time: 1.3, at: [0.05, -0.35, 0.48]}
body:
  - {time: 0.3, pitch: 12, bend: 42, crouch: 0.8, nod: 20}
  - {time: 0.45, pitch: 12, bend: 40, crouch: 0.85}
  - {time: 0.8, bend: -26, nod: -40}
  - {time: 1.25, bend: -22, nod: -40}
  - {time: 1.5}
