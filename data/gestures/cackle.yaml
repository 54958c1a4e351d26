# They laughed at the academy.
limbs:
  - limb: hands
    path:
      - {time: 0.3, at: [0.2, -0.25, 0.5]}
      - {time: 0.9, at: [0.15, -0.3, 0.42]}
      - {time: 1.6, at: [0.2, -0.25, 0.5]}
body:
  - {time: 0.3, bend: -34, nod: -45}
  - {time: 0.5, bend: -20, nod: -30, crouch: 0.25}
  - {time: 0.7, bend: -34, nod: -45}
  - {time: 0.9, bend: -20, nod: -30, crouch: 0.25}
  - {time: 1.1, bend: -34, nod: -45}
  - {time: 1.3, bend: -20, nod: -30, crouch: 0.25}
  - {time: 1.9}
