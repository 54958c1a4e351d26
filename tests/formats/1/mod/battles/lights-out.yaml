format: 1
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
    units: [{unit: clubman, at: [3, 0], count: 2, group: gang}]
  - {name: Strays, neutral: peaceful, units: [{unit: piglet, at: [0, 5]}]}
things: [{thing: beacon, name: middle, at: [0, -4]}, {kind: crate, at: [-2, 4]}]
script:
  - {time: 0.1, name: alarm, message: "Qui va là ? 🏮"}
  - {when: {cue: alarm, delay: 0.2}, start: door}
  - {time: 2, stop: door}
  - {time: 0.4, break: middle}
  - {when: {broken: middle}, team: Rogues, spawn: {unit: clubman, at: [8, 3], group: gang}}
  - {time: 0.5, every: 0.5, times: 2, unit: 2, count: 2, shove: [20, 0, 0]}
  - {when: {group: gang, health_below: 0.9, after: 1}, group: watch, order: {move_to: [-8, 0]}}
  - {when: {team: Rogues, alive_below: 2}, team: Rogues, order: hold}
  - {when: {unit: 1, dies: true}, message: Man down.}
  - {when: {enters: {at: [0, 0], radius: 2}}, smite: {at: [10, 5, 0], radius: 2, speed: 5, multiplier: 3}}
  - {when: {group: gang, enters: {at: [-10, 0], size: [4, 6]}}, message: They are through.}
  - time: 1
    unit: 1
    control: {move: [1, 0], aim: [3, 0, 1.4], aim_velocity: [0, 1, 0], attack: true, parry: true, dodge: true,
              headlong: true, stay: true, jump: true, swing: 1, manual: true, power: 1}
  - {time: 1.5, unit: 1, control: none}
  - {time: 1, unit: 4, grab: {to: [0, 5, 2], part: 1, strength: 40}}
  - {time: 1.6, grab: none}
