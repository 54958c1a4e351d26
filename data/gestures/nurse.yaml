# Hunched over the wound and heaving for breath.
loop: true
limbs:
  - limb: hands
    frame: wound
    path:
      - {time: 0.5, at: [0.16, -0.04, 0.02]}
      - {time: 1, at: [0.16, -0.04, 0]}
body:
  - {time: 0.5, pitch: 16, bend: 40, tilt: 6, crouch: 0.78}
  - {time: 1, pitch: 14, bend: 32, tilt: 2, crouch: 0.7}
