format: 1
requires: [Lamplighters >= 1.10]
name: Lights Out
map: square
rules: curfew
solver: crowd
seed: 5
time_limit: 3
teams:
- name: Watch
  units:
  - {unit: lamplighter, at: [-3, 0], group: watch}
  - {unit: link_boy, at: [-6, 2], group: watch}
- name: Rogues
  units:
  - {unit: clubman, at: [3, 0], count: 2, group: gang}
- name: Strays
  units:
  - {unit: piglet, at: [0, 5]}
  neutral: peaceful
things:
- {size: [0.6, 0.6, 1.5], color: '#aa5522', thing: beacon, name: middle, at: [0, -4]}
- {kind: crate, size: [0.8, 0.8, 0.8], color: '#cc9c5c', at: [-2, 4]}
script:
- {time: 0.1, name: alarm, message: "Qui va là ? \U0001F3EE"}
- {when: {cue: alarm, delay: 0.2}, start: door}
- {time: 2, stop: door}
- {time: 0.4, break: middle}
- {when: {broken: middle}, team: Rogues, spawn: {unit: clubman, at: [8, 3], group: gang}}
- {time: 0.5, every: 0.5, times: 2, unit: 2, count: 2, shove: [20, 0, 0]}
- {when: {group: gang, health_below: 0.9, after: 1}, group: watch, order: {move_to: [-8, 0]}}
- {when: {team: Rogues, alive_below: 2}, order: hold, team: Rogues}
- {when: {unit: 1, dies: true}, message: Man down.}
- {when: {enters: {at: [0, 0], radius: 2}}, smite: {at: [10, 5, 0], radius: 2, speed: 5, multiplier: 3}}
- {when: {group: gang, enters: {at: [-10, 0], size: [4, 6]}}, message: They are through.}
- {time: 1, unit: 1, control: {move: [1, 0], aim: [3, 0, 1.4], aim_velocity: [0, 1, 0], attack: true, parry: true, dodge: true, headlong: true, stay: true, jump: true, swing: 1, manual: true, power: 1}}
- {time: 1.5, unit: 1, control: none}
- {time: 1, unit: 4, grab: {to: [0, 5, 2], part: 1, strength: 40}}
- {time: 1.6, grab: none}
definitions:
  maps:
  - id: square
    name: The Square
    size: [40, 30]
    ground: {cell: 1, image: 6cb741d5-slope.png, image_height: 2, image_low: -0.5, paint: 4d6cdf52-glass.png}
    things:
    - {size: [0.6, 0.6, 1.5], color: '#aa5522', thing: beacon, name: east, at: [6, 9], count: 2, step: [3, 0, 0]}
    - {size: [0.3, 3, 2], color: '#b8ad99', thing: shutter, name: door, at: [0, -9], facing: 90, step: [0, 0, 2]}
    - {kind: ball, size: [1, 1, 1], color: '#8c8a85', mass: 30, at: [-4, 8], step: [0, 0, 1]}
    - {kind: area, size: [3, 3, 1], color: '#382b26', hurts: {per_second: 5, hidden: true}, at: [0, 12], step: [0, 0, 1]}
    - {kind: platform, size: [4, 4, 0.3], color: '#b08252', moves: {slide: [0, 0, 2], once: true}, at: [12, -10], step: [0, 0, 0.3]}
    - {kind: box, height: 0.1, size: [2, 2, 2], color: '#a8a399', moves: {spin: 45}, at: [-12, -10], step: [0, 0, 2]}
    - {kind: box, height: 3, size: [2, 2, 2], color: '#a8a399', moves: {swing: 30, axis: x, pivot: [0, 0, 2]}, at: [-12, 10], step: [0, 0, 2]}
    decor:
    - {model: lamp_post, at: [-8, -6], mirror: x}
    zones:
    - {at: [-10, 0], size: [18, 26]}
    - {at: [10, 0], size: [18, 26]}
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
  - {id: shutter, name: Shutter, category: moving, kind: wall, height: 0.05, size: [0.3, 3, 2], color: '#b8ad99', moves: {turn: 80, pivot: [0, 1.5, 0], seconds: 2, pause: 1, delay: 0.5, force: 5000}, stopped: true}
  decor:
  - id: lamp_post
    name: Lamp Post
    about: Solid.
    category: ornaments
    look:
    - {shape: cylinder, texture: 'lamplighters:images/glass.png', at: [0, 0, 1.5], size: [0.2, 0.2, 3]}
    things:
    - {kind: post, size: [0.2, 0.2, 3], color: '#785436', step: [0, 0, 3]}
  rules:
  - {id: curfew, name: Curfew, about: 'Blows take health by their force, and heavy ones knock down.', gain: 3, exaggeration: {pace: 0.5, sting: 2, kill: 2, lift: 0.5}, collisions: {fall: {threshold: 6, multiplier: 0.36}, charge: {multiplier: 0.35}, trample: {threshold: 2.5}}}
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
  - id: link_boy
    name: Link Boy
    faction: Day Watch
    about: Is paid by the wick.
    cost: 90
    health: 140
    mass: 35.84
    scale: 0.8
    skeleton: human
    gait: rounds
    character: dutiful
    weapon: spark_sling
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
  - id: spark_sling
    name: Spark Sling
    kind: ranged
    hold: {turn: [0, 90, 0]}
    swings:
    - {style: thrust, curve: [[0, 0], [0.14, -15], [0.28, 0], [0.32, 100], [0.42, 80], [0.48, 0]], peak: 8.153426}
    reload: salute
    shot:
      release: throw
      speed: 20
      range: 16
      count: 3
      fan: 20
      interval: 0.1
      gravity: 0.5
      bounce: 2
      rebound: 0.5
      homing: 10
      mass: 0.3
      blast: {radius: 1, speed: 3}
      look:
      - {mesh: 'lamplighters:meshes/wick.glb', size: [0.025, 0.1, 0.05], paint: glow}
      spin: 2
      spin_axis: tumble
    look_length: 0.9
    sounds: {shot: ['lamplighters:sounds/pop.opus'], blast: ['lamplighters:sounds/dong.flac']}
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
