# Hunched over the stock, and rocked back by the shot.
release: 1
body:
  - {time: 0.3, bend: 12, tilt: -8, twist: -26, hips: -20, crouch: 0.3, split: -0.18}
  - {time: 1, bend: 15, tilt: -10, twist: -26, hips: -20, crouch: 0.4, split: -0.18}
  - {time: 1.08, bend: -32, twist: -36, nod: -30, split: -0.18}
  - {time: 1.4, bend: -18, nod: -15}
  - {time: 1.6}
