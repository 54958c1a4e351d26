# The chin sinks, and sinks, and comes up with a start.
body:
  - {time: 1, nod: 30, bend: 5}
  - {time: 1.3, nod: 12, bend: 3}
  - {time: 2.6, nod: 45, bend: 17, crouch: 0.12}
  - {time: 2.72, nod: -30, bend: -12}
  - {time: 3, glance: 45}
  - {time: 3.3, glance: -45}
  - {time: 3.6}
