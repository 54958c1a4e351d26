# Hands up before the face, head ducked away.
limbs:
  - limb: hands
    path:
      - {time: 0.06, at: [0.28, 0.12, 0.2]}
      - {time: 0.45, at: [0.25, 0.12, 0.22]}
body:
  - {time: 0.1, bend: 10, tilt: 10, twist: 15, nod: 25, glance: 30, crouch: 0.25}
  - {time: 0.4, bend: 10, tilt: 8, twist: 12, nod: 20, glance: 25, crouch: 0.2}
  - {time: 0.55}
