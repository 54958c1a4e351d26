# Both arms right up, and down on the drum together.
release: 0.42
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.15, at: [0.1, -0.25, 0.5]}
      - {time: 0.32, at: [0, -0.25, 0.54]}
      - {time: 0.44, at: [0.36, 0.04, -0.28]}
      - {time: 0.55, at: [0.36, 0, -0.25]}
      - {time: 0.75, at: [0.25, -0.4, 0.1]}
body:
  - {time: 0.3, bend: -22, nod: -25}
  - {time: 0.46, bend: 16, crouch: 0.4, nod: 20}
  - {time: 0.8}
