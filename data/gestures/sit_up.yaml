# Up on its haunches, twice.
body:
  - {time: 0.3, pitch: -32, nod: -20}
  - {time: 0.7, pitch: -32, nod: 10, glance: 30}
  - {time: 1, crouch: 0.3}
  - {time: 1.3, pitch: -32, nod: -20}
  - {time: 1.7, pitch: -32, nod: 10, glance: -30}
  - {time: 2.1}
