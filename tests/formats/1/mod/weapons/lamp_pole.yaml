format: 1
name: Lamp Pole
mass: 2
length: 1.3
butt: 0.3
hardness: 2
multiplier: 3
guard: lamp_held
swings:
  - {name: poke, style: thrust, gesture: salute, cooldown: 0.3, multiplier: 1.5, then: sweep, link: 1}
  - {name: sweep, from: 80, arc: 110, reversed: true, point: 0.8, lands: 0.7, peak: 12, launch: {knockback: 4}}
abilities: [{trigger: hit, target: other, effect: status, status: dazzled}]
sounds: {swing: sounds/puff.ogg, hit: [sounds/ding.wav, sounds/dong.flac], block: sounds/ding.wav}
look: [{mesh: meshes/lamp.obj, at: [0, 0, 1.2], size: [0.2, 0.2, 0.3], stretch: true, shape: box}]
