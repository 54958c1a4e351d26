name: Sky Bridge
about: Three metres of planks over nothing at all, and no handrail.
extends: islands
ground_color: '#9db658'
sky_color: '#6d8fd8'
haze_color: '#fbdcc0'
things:
  - {kind: platform, height: -0.5, absolute: true, size: [10, 3, 0.5], color: '#b08250'}
  - {kind: box, at: [0, 1.1], height: -0.95, absolute: true, size: [12, 0.4, 0.45], mirror: y, color: '#6b4a30'}
  - {kind: post, at: [5.5, 2.1], size: [0.35, 0.35, 2.6], mirror: xy, color: '#b8402f'}
