# Up on its hind legs, pawing the air.
limbs:
  - limb: feet
    lag: 0.1
    path:
      - {time: 0.35, at: [0.35, 0, -0.4]}
      - {time: 0.55, at: [0.5, 0, -0.3]}
      - {time: 0.75, at: [0.3, 0, -0.5]}
      - {time: 0.95, at: [0.5, 0, -0.3]}
      - {time: 1.15, at: [0.2, 0, -0.6]}
body:
  - {time: 0.2, pitch: 3, crouch: 0.4}
  - {time: 0.55, pitch: -30, nod: -30, crouch: 0.4}
  - {time: 1.05, pitch: -32, nod: -20, crouch: 0.4}
  - {time: 1.45}
  - {time: 2}
