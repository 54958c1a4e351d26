# Arms crossed on the chest, tipping back into a nap.
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.4, at: [0.2, 0.28, -0.02], point: [0, 0.4, 1]}
      - {time: 2.4, at: [0.2, 0.28, -0.02], point: [0, 0.4, 1]}
body:
  - {time: 0.5, nod: -10}
  - {time: 2, pitch: -12, bend: -22, nod: -25}
  - {time: 2.25, bend: 14, nod: 15}
  - {time: 2.7}
