# Both hands up under the chin, dabbing in turn.
loop: true
limbs:
  - limb: hands
    lag: 0.5
    path:
      - {time: 0.5, at: [0.3, 0, 0.12]}
      - {time: 1, at: [0.38, 0, -0.04]}
