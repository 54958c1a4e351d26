# Muzzle to the moon.
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.4, at: [0.2, -0.1, -0.4]}
      - {time: 0.8, at: [-0.25, -0.35, -0.3]}
      - {time: 2, at: [-0.25, -0.4, -0.25]}
body:
  - {time: 0.4, bend: 25, crouch: 0.2, nod: 20}
  - {time: 0.8, bend: -36, nod: -50, crouch: 0.2}
  - {time: 1.9, bend: -40, nod: -50}
  - {time: 2.3}
