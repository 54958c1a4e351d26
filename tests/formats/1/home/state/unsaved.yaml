format: 1
requires: [Lamplighters >= 1.10]
name: Patrol
map: meadow
rules: classic
solver: crowd
teams:
- name: Red
  units:
  - {unit: lamplighter, at: [-4, -0.565], facing: 0, order: hold}
  - {unit: lamplighter, at: [-4, 0.565], facing: 0, order: hold}
  - {unit: sharp, at: [-7, 1], facing: -4.3987054, order: {move_to: [-5, 4]}}
  - {unit: ogg, at: [-8.996141, -3.035612], facing: 0}
- name: Blue
  units:
  - {unit: clubman, at: [6, 0], facing: 178.26429}
things:
- {size: [0.6, 0.6, 1.5], color: '#aa5522', thing: beacon, at: [-6, 4]}
definitions:
  units:
  - id: lamplighter
    name: Lamplighter
    faction: Night Watch
    about: Is paid by the wick.
    cost: 120
    health: 140
    mass: 70
    skeleton: human
    gait: rounds
    character: dutiful
    weapon: lamp_pole
    abilities:
    - target: enemy
      effects:
      - {effect: damage, amount: 12, beam: lightning, color: '#ffee88'}
      - {effect: status, duration: 2, status: dazzled, particles: magic}
      - {effect: heal, on: self, share: 0.5}
      cooldown: 2
      range: 8
      min_range: 1
      if: {health_above: 0.2, chance: 0.9, is: [lit], is_not: [shaded], target_is_not: [lit], target_mass_below: 500}
      pick: weakest
      targets: 2
      chain: {count: 2, range: 5, fade: 0.5}
      after: 0.2
      uses: 5
      gesture: salute
      sound: ['lamplighters:sounds/ding.wav']
    - {target: enemy, effect: tether, range: 6, duration: 2, anchor: ground, length: 3, strength: 2000}
    - {trigger: hurt, target: self, effect: status, status: shaded, if: {health_below: 0.3}}
    - {trigger: kill, target: self, effect: cure, cures: [shaded]}
    - {target: corpse, effect: raise, range: 5, health: 0.4, limit: 2}
    - {trigger: time, target: self, effect: summon, twin: true, count: 2, after: 50, fatal: true}
    tags: [lit]
    immune: [dazzled]
    girth: 1.2
    opacity: 0.9
    glow: 0.3
    eyes: false
    look:
    - {mesh: 'lamplighters:meshes/shade.gltf', on: head, at: [0, 0, 0.2], size: [0.075, 0.3, 0.15], garment: shade}
    - {shape: box, texture: 'lamplighters:images/badge.jpg', on: torso, at: [0.15, 0, 0], size: [0.02, 0.2, 0.2], opacity: 0.7}
    voice: {attack: ['lamplighters:sounds/puff.ogg'], hurt: ['lamplighters:sounds/ding.wav'], fall: ['lamplighters:sounds/pop.opus'], death: ['lamplighters:sounds/dong.flac'], cheer: ['lamplighters:sounds/ding.wav'], pitch: 1.5, volume: 2}
  - id: sharp
    name: Sharp
    faction: Tin Crown
    about: Brave from forty paces.
    role: ranged
    cost: 150
    health: 77
    mass: 64
    speed: 2.4
    skeleton: human
    gait: skip
    character: plain
    weapon: bow
    skin: '#f0c4a0'
    look:
    - {shape: cone, on: head, at: [-0.07, 0, 0.2], size: [0.34, 0.3, 0.25], turn: [0, -25, 0], color: '#3f7a3a'}
    - {shape: blade, on: head, at: [-0.1, 0.11, 0.27], size: [0.07, 0.02, 0.3], turn: [-15, -40, 0], paint: team}
    - {shape: cylinder, on: torso, at: [-0.21, 0, 0.02], size: [0.11, 0.11, 0.48], turn: [20, 0, 0], color: '#6b4423'}
    - {shape: cone, on: torso, at: [-0.21, -0.1, 0.3], size: [0.13, 0.13, 0.16], turn: [200, 0, 0], color: '#f1ead6'}
    - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: '#3f7a3a'}
    - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: '#3f7a3a'}
  - id: ogg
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
  gaits:
  - id: rounds
    cadence: 3.1
    stride: 0.9
    bob: 0.04
    knee_lift: 0.2
    kick: 0.1
    stamp: 0.3
    limp: 0.2
    stance: 0.03
    splay: 10
    crouch: 0.05
    sway: 7
    twist: -6
    waggle: 4
    lean: 9
    peck: 3
    nod: -5
    arm_swing: 20
    arm_spread: 8
    elbow: 18
    looseness: 1.5
    variety: 0.25
    carriage: lamp_held
  gestures:
  - id: lamp_held
    limbs:
    - limb: left_hand
      path:
      - {time: 0.5, at: [0.4, 0, 0]}
      - {time: 1, at: [0.4, 0, 0.1]}
    loop: true
  - id: salute
    limbs:
    - limb: right_hand
      frame: level
      strength: 1.5
      path:
      - {time: 0.3, at: [0.3, 0.1, 0.4], point: [0, 0, 1]}
      - {time: 0.8, at: [0.5, 0, 0.1]}
    - limb: feet
      lag: 0.2
      path:
      - {time: 0.5, at: [0.1, 0, -0.8]}
    - limb: part
      part: head
      frame: target
      path:
      - {time: 0.5, at: [0.05, 0, 0]}
    body:
    - {time: 0.3, pitch: 5, bend: 10, tilt: -4, twist: 20, hips: 8, turn: 30, nod: 12, glance: -15}
    - {time: 0.8, crouch: 0.3, hop: 0.5, split: 0.1, straddle: 0.05}
    release: 0.4
    rooted: true
    armed: true
  characters:
  - id: dutiful
    fidgets: [salute, lamp_held]
    cheers: [salute]
    fright: rounds
    flinch: salute
    clutch: salute
    ail: lamp_held
    work: lamp_held
    brace: salute
    reflexes: {stumble: salute, flail: lamp_held}
    moves: {overhead: salute, forehand: salute, backhand: salute, thrust: salute, toss: salute, charge: lamp_held, guard: lamp_held, draw: lamp_held, aim: lamp_held, nock: salute, reload: salute, rummage: salute}
    powers: {heal: salute, aura: salute, leap: salute, hover: salute, throw: salute, summon: salute, explode: salute, burn: salute, freeze: salute, knock_back: salute}
  weapons:
  - id: lamp_pole
    name: Lamp Pole
    mass: 2
    length: 1.3
    butt: 0.3
    multiplier: 3
    hardness: 2
    hold: {turn: [0, 90, 0]}
    swings:
    - {name: poke, style: thrust, curve: [[0, 0], [0.14, -15], [0.28, 0], [0.32, 100], [0.42, 80], [0.48, 0]], peak: 8.153426, gesture: salute, cooldown: 0.3, multiplier: 1.5, then: sweep, link: 1}
    - {name: sweep, from: 80, arc: 110, reversed: true, lands: 0.7, curve: [[0, 0], [0.104349844, -25], [0.22360681, 0], [0.29068884, 75], [0.40249225, 55], [0.46212074, 0]], peak: 12, launch: {knockback: 4}}
    guard: lamp_held
    abilities:
    - {trigger: hit, target: other, effect: status, status: dazzled}
    look:
    - {shape: box, mesh: 'lamplighters:meshes/lamp.obj', at: [0, 0, 1.2], size: [0.2, 0.2, 0.3], stretch: true}
    look_length: 1.3
    sounds: {swing: ['lamplighters:sounds/puff.ogg'], hit: ['lamplighters:sounds/ding.wav', 'lamplighters:sounds/dong.flac'], block: ['lamplighters:sounds/ding.wav']}
  statuses:
  - id: dazzled
    duration: 3
    bound: true
    shorter_on_heavy: true
    stacking: stack
    max_stacks: 4
    haste: 0.7
    guard: -0.25
    might: 0.8
    frenzy: 0.9
    damage: 2
    tags: [dazzled, lit]
    cures: [shaded]
    immune: [shaded]
    abilities:
    - {trigger: death, target: self, effect: damage, radius: 2, amount: 15}
    serves: giver
    color: '#ffee88'
    tint: 0.4
    fade: 0.1
    particles: sparks
    look:
    - {shape: ring, on: above, size: [0.4, 0.4, 0.05], glow: 0.8}
    spin: 90
  - {id: shaded, permanent: true, healing: 3, hover: 0.5, hides: true, tags: [shaded]}
  things:
  - id: beacon
    name: Beacon
    about: Do not touch.
    category: hazards
    kind: post
    size: [0.6, 0.6, 1.5]
    color: '#aa5522'
    look:
    - {mesh: 'lamplighters:meshes/lamp.obj', size: [0.6, 0.6, 1.2]}
    strength: 800
    pieces: 5
    hurts: {impact: 2, per_second: 10, ignites: 3, flames: true}
    explodes: {radius: 3, speed: 6, multiplier: 4, fuse: 0.5}
