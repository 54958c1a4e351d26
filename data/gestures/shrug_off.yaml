# A shake of the head, and no more.
body:
  - {time: 0.15, glance: 35, bend: -8}
  - {time: 0.3, glance: -35, bend: -8}
  - {time: 0.45, glance: 25}
  - {time: 0.6}
