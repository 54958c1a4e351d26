# A shudder that takes a while to die away.
body:
  - {time: 0.12, crouch: 0.35, glance: 35, hips: 12}
  - {time: 0.28, glance: -35, hips: -12}
  - {time: 0.44, crouch: 0.35, glance: 25, hips: 8}
  - {time: 0.6, glance: -15, hips: -6}
  - {time: 0.8}
