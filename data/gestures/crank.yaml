# Both hands on a windlass.
loop: true
armed: true
limbs:
  - limb: hands
    frame: level
    path:
      - {time: 0.2, at: [0.5, 0.12, -0.15]}
      - {time: 0.4, at: [0.4, 0.12, -0.42]}
      - {time: 0.6, at: [0.2, 0.12, -0.3]}
      - {time: 0.8, at: [0.3, 0.12, -0.05]}
body:
  - {time: 0.3, bend: 36, nod: 15}
  - {time: 0.8, bend: 2}
