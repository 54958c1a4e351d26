# Raises an arm to the boat on its head, politely.
armed: true
limbs:
  - limb: right_hand
    path:
      - {time: 0.5, at: [0.2, -0.1, 0.5], point: [-0.2, 0.5, 1]}
      - {time: 1.4, at: [0.25, -0.1, 0.5], point: [-0.2, 0.5, 1]}
body:
  - {time: 0.6, nod: 25}
  - {time: 1.3, nod: 25, pitch: 6}
  - {time: 1.9}
