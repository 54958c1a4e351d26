# Left, right, and up, just in case.
body:
  - {time: 0.4, glance: 60, twist: 14}
  - {time: 1.1, glance: 55, twist: 16}
  - {time: 1.6, glance: -60, twist: -14}
  - {time: 2.3, glance: -55, twist: -16}
  - {time: 2.7, nod: -40, bend: -6}
  - {time: 3.2, nod: -40, bend: -6}
  - {time: 3.6}
