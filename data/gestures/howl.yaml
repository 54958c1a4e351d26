# Bolt upright with the pain, and then doubled over.
limbs:
  - limb: hands
    frame: wound
    path:
      - {time: 0.15, at: [0.16, -0.04, 0.02]}
      - {time: 1.5, at: [0.16, -0.04, 0.02]}
body:
  - {time: 0.25, crouch: 0.4, bend: 10}
  - {time: 0.4, bend: -15, nod: -35}
  - {time: 0.55, bend: -20, nod: -35}
  - {time: 0.85, pitch: 10, bend: 40, crouch: 0.65}
  - {time: 1.35, pitch: 10, bend: 36, crouch: 0.6}
  - {time: 1.6}
