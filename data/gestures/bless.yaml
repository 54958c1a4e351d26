# Both hands to the lips, and a kiss blown at the patient.
release: 0.35
armed: true
limbs:
  - limb: hands
    frame: target
    path:
      - {time: 0.12, at: [0.22, 0.18, 0.16]}
      - {time: 0.26, at: [0.2, 0.18, 0.18]}
      - {time: 0.38, at: [0.58, -0.12, 0.05]}
      - {time: 0.65, at: [0.5, -0.3, 0.05]}
body:
  - {time: 0.22, bend: -16, nod: -10}
  - {time: 0.4, bend: 24, crouch: 0.2}
  - {time: 0.65, bend: 14}
  - {time: 0.8}
