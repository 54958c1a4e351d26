format: 1
name: Ogg
faction: Workshop
about: Has read half of the booklet that came with the anchor.
role: specialist
cost: 130
health: 110
mass: 93.170006
scale: 1.1
speed: 2.3
skeleton: human
gait: jitter
character: overlooked
weapon: anchor
traits: {strength: 2.2, melee: 4, dodge: 0.7}
abilities:
- {trigger: hit, target: enemy, effect: status, cooldown: 1, status: poisoned}
skin: '#f0c4a0'
girth: 1.35
look:
- {shape: dome, on: head, at: [-0.01, 0, 0.14], size: [0.32, 0.32, 0.12], paint: team, garment: skullcap}
- {shape: cone, on: head, at: [0.3, 0, -0.06], size: [0.14, 0.14, 0.38], turn: [0, 102, 0], color: '#f29ac1', garment: beak}
- {shape: capsule, on: head, at: [0.152, 0.055, -0.053], size: [0.05, 0.05, 0.14], turn: [0, 106, 93], color: '#24222b', mirror: true, garment: handlebar}
- {shape: capsule, on: head, at: [0.14, 0.145, -0.048], size: [0.04, 0.04, 0.14], turn: [0, 69, 103], color: '#24222b', mirror: true, garment: handlebar}
- {shape: capsule, on: head, at: [0.13, 0.19, 0], size: [0.03, 0.03, 0.09], color: '#24222b', mirror: true, garment: handlebar}
- {shape: ring, on: torso, at: [0, 0, 0.03], size: [0.46, 0.62, 0.07], turn: [42, 0, 0], color: '#f28f4b', garment: coil_of_rope}
- {shape: ring, on: torso, at: [0, 0, -0.04], size: [0.46, 0.62, 0.07], turn: [42, 0, 0], color: '#b89a62', garment: coil_of_rope}
- {shape: sphere, on: arm_l, at: [0, 0.02, 0.14], size: [0.24, 0.22, 0.2], color: '#f29ac1', paint: metal, garment: gold_epaulettes}
- {shape: sphere, on: arm_r, at: [0, -0.02, 0.14], size: [0.24, 0.22, 0.2], color: '#f29ac1', paint: metal, garment: gold_epaulettes}
- {shape: cylinder, on: shin_l, at: [0, 0, -0.03], size: [0.2, 0.2, 0.44], turn: [0, 11, 0], color: '#f29ac1', garment: sea_boots}
- {shape: dome, on: shin_l, at: [0.025, 0, -0.2], size: [0.31, 0.2, 0.18], color: '#f29ac1', garment: sea_boots}
- {shape: cylinder, on: shin_r, at: [0, 0, -0.03], size: [0.2, 0.2, 0.44], turn: [0, 11, 0], color: '#f29ac1', garment: sea_boots}
- {shape: dome, on: shin_r, at: [0.025, 0, -0.2], size: [0.31, 0.2, 0.18], color: '#f29ac1', garment: sea_boots}
voice: {pitch: 2.2}
