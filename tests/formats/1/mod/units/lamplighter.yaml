format: 1
name: Lamplighter
faction: Night Watch
about: Is paid by the wick.
cost: 120
health: 140
gait: rounds
character: dutiful
weapon: lamp_pole
tags: [lit]
immune: [dazzled]
girth: 1.2
opacity: 0.9
glow: 0.3
eyes: false
voice: {attack: sounds/puff.ogg, hurt: [sounds/ding.wav], fall: sounds/pop.opus, death: sounds/dong.flac,
        cheer: sounds/ding.wav, pitch: 1.5, volume: 2}
abilities:
  - target: enemy
    range: 8
    min_range: 1
    cooldown: 2
    after: 0.2
    uses: 5
    pick: weakest
    targets: 2
    if: {health_above: 0.2, chance: 0.9, is: [lit], is_not: [shaded], target_is_not: [lit], target_mass_below: 500}
    chain: {count: 2, range: 5, fade: 0.5}
    gesture: salute
    sound: sounds/ding.wav
    effects:
      - {effect: damage, amount: 12, beam: lightning, color: '#ffee88'}
      - {effect: status, status: dazzled, duration: 2, particles: magic}
      - {effect: heal, on: self, share: 0.5}
  - {effect: tether, target: enemy, range: 6, anchor: ground, length: 3, strength: 2000, duration: 2}
  - {trigger: hurt, effect: status, status: shaded, if: {health_below: 0.3}}
  - {trigger: kill, effect: cure, cures: [shaded]}
  - {effect: raise, target: corpse, range: 5, health: 0.4, limit: 2}
  - {trigger: time, after: 50, effect: summon, twin: true, count: 2, fatal: true}
look:
  - {mesh: meshes/shade.gltf, on: head, at: [0, 0, 0.2], size: [0.3, 0.3, 0.2], garment: shade}
  - {shape: box, texture: images/badge.jpg, on: torso, at: [0.15, 0, 0], size: [0.02, 0.2, 0.2], opacity: 0.7}
