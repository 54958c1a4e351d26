# Both arms trailing.
limbs:
  - limb: hands
    path:
      - {time: 0.2, at: [-0.38, -0.15, -0.42]}
      - {time: 1, at: [-0.38, -0.15, -0.42]}
