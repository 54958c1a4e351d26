# Flies.
body:
  - {time: 0.2, glance: 35}
  - {time: 0.45, glance: -35}
  - {time: 0.7, glance: 35}
  - {time: 0.95, glance: -35}
  - {time: 1.2}
