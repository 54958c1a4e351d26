# Hunched and shaking, then arched with both fists up.
release: 0.35
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.12, at: [0.25, 0.15, -0.25]}
      - {time: 0.3, at: [0.22, 0.15, -0.2]}
      - {time: 0.42, at: [0, -0.4, 0.4]}
      - {time: 0.9, at: [-0.05, -0.38, 0.42]}
body:
  - {time: 0.25, bend: 34, crouch: 0.55, nod: 30}
  - {time: 0.42, bend: -32, nod: -40, crouch: 0.1}
  - {time: 0.85, bend: -26, nod: -40}
  - {time: 1.05}
