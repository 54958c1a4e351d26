# Every kind of power at once, for the tests of copies, saved files and replays.
time_limit: 30
definitions:
  statuses:
    - {id: pox, damage: 3, stacking: stack, serves: giver, color: "#80c040", tint: 0.4, particles: bubbles,
       look: [{shape: ring, on: above, size: [0.3, 0.3, 0.04]}],
       abilities: [{trigger: death, target: enemy, range: 5, effect: status}]}
    - {id: rage, haste: 1.4, might: 2, frenzy: 2}
teams:
  - units:
      - at: [-5, 0]
        unit:
          abilities:
            - {effect: damage, target: enemy, range: 12, pick: random, chain: {fade: 0.8}, beam: lightning, color: "#ff8000"}
            - {effect: raise, target: corpse, range: 12, cooldown: 1}
            - {trigger: friend_death, range: 20, effect: status, status: rage, radius: 20}
      - {at: [-5, 2], unit: {abilities: [{effect: tether, target: enemy, range: 12, length: 3}]}}
      - {at: [-5, -2], unit: {abilities: [{effect: convert, target: enemy, range: 12, duration: 1.5, if: {chance: 0.8}}]}}
      - {at: [-1, 0], unit: {extends: novice, health: 10}}
      - at: [-7, 0]
        unit: {weapon: {extends: snowball, abilities: [{trigger: shot_lands, effect: status, status: pox, radius: 3}]}}
  - units:
      - at: [2, 0]
        count: 3
        unit:
          extends: swordsman
          health: 40
          abilities: [{trigger: hurt, uses: 1, effect: transform, unit: piglet, duration: 2}]
      - {at: [4, 3], unit: {health: 15, abilities: [{trigger: death, effect: summon, unit: gnome, count: 2}]}}
      - {at: [30, 0], unit: {health: 9000}, order: idle}
script:
  - {time: 1, unit: 3, kill: true}
  - {time: 1.5, unit: 8, kill: true}
