# Doubled up, with a hand on the wound.
limbs:
  - limb: hands
    frame: wound
    path:
      - {time: 0.2, at: [0.16, -0.04, 0.02]}
      - {time: 1.7, at: [0.16, -0.04, 0.02]}
body:
  - {time: 0.2}
  - {time: 0.5, pitch: 12, bend: 38, crouch: 0.65, nod: 20}
  - {time: 0.9, pitch: 12, bend: 34, tilt: 8, crouch: 0.6, nod: 25}
  - {time: 1.4, pitch: 12, bend: 36, tilt: -6, crouch: 0.6, nod: 10}
  - {time: 1.8}
