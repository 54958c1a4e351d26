# Looks at the time for too long, and drops off.
armed: true
limbs:
  - limb: right_hand
    path:
      - {time: 0.4, at: [0.35, 0.25, 0.45], point: [1, 0, 0.3]}
      - {time: 0.9, at: [0.35, 0.05, 0.45], point: [1, 0, 0.3]}
      - {time: 1.4, at: [0.35, 0.25, 0.45], point: [1, 0, 0.3]}
body:
  - {time: 0.5, glance: 20}
  - {time: 0.9, glance: -20, tilt: -8}
  - {time: 1.3, glance: 20, tilt: 8}
  - {time: 1.9, bend: 30, nod: 45}
  - {time: 2.7, bend: 38, nod: 50, crouch: 0.1}
  - {time: 2.9, bend: -20, nod: -25}
  - {time: 3.3}
