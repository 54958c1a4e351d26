# Tick, tock, tick, tock.
body:
  - {time: 0.35, tilt: 18}
  - {time: 0.85, tilt: -18}
  - {time: 1.35, tilt: 18}
  - {time: 1.85, tilt: -18}
  - {time: 2.2}
