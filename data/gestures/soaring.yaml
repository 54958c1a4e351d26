# Stretched out under the kite, legs trailing.
loop: true
limbs:
  - limb: feet
    lag: 0.7
    path:
      - {time: 0.7, at: [-0.3, -0.1, -0.76]}
      - {time: 1.4, at: [-0.15, -0.15, -0.8]}
body:
  - {time: 1.4, pitch: 38, bend: -8, nod: -30}
