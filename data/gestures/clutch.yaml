# Doubled up, with a hand on the wound.
limbs:
  - limb: hands
    frame: wound
    path:
      - {time: 0.2, at: [0.16, -0.04, 0.02]}
      - {time: 1.7, at: [0.16, -0.04, 0.02]}
body:
  - {time: 0.2}
  - {time: 0.5, pitch: 14, bend: 42, crouch: 0.8, nod: 20}
  - {time: 0.9, pitch: 14, bend: 38, tilt: 8, crouch: 0.75, nod: 25}
  - {time: 1.4, pitch: 14, bend: 40, tilt: -6, crouch: 0.75, nod: 10}
  - {time: 1.8}
