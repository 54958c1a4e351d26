# Their sentences are worked out from their abilities, so that the figures stay true.
presets:
  - {name: Leap, power: frogman}
  - {name: Lightning, power: live_wire}
  - {name: Heal, power: healer}
  - {name: Fly, power: kite_rider}
  - {name: Rage, power: hothead}
  - {name: Hurl, power: giant}
  - {name: Blow up, power: keg_runner}
  - {name: Summon, power: overtaker}
  - {name: Scorch, power: wick}
  - {name: Chill, power: snowballer}
  - {name: Drain, power: vampire}
  - {name: War drum, power: drummer}
  - name: Stamp
    power: {extends: dumpling, abilities: [{effect: knock_back, range: 2, radius: 3.5, speed: 10, cooldown: 7, gesture: stamp}]}
  - name: Wail
    power: {extends: wailer, abilities: [{effect: knock_back, target: enemy, range: 6, radius: 2, speed: 16, cooldown: 5, gesture: wail}]}
  - name: Last laugh
    power: {extends: bombardier, abilities: [{trigger: death, effect: explode, radius: 4, speed: 10, amount: 1.5}]}
  - name: Cold shoulder
    power: {extends: reaper, abilities: [{trigger: hurt, target: enemy, effect: freeze, range: 4, duration: 1.5, cooldown: 2}]}
  - name: Mend itself
    power: {extends: stumpguard, abilities: [{trigger: time, effect: heal, amount: 8, cooldown: 2, if: {health_below: 0.9}}]}
  - name: Concuss
    power: {extends: tent_pegger, abilities: [{trigger: hit, target: enemy, effect: stun, duration: 1.2, cooldown: 4}]}
  - name: Disarm
    power: {extends: duellist, abilities: [{trigger: hit, target: enemy, effect: disarm, if: {chance: 0.3}, cooldown: 3}]}
  - name: Venom
    power: {extends: chemist, abilities: [{trigger: hit, target: enemy, effect: status, status: poisoned, cooldown: 1}]}
  - {name: Plague, power: plague_rat}
  - {name: Pinch, power: crab}
  - {name: Lasso, power: bosun}
  - {name: Entangle, power: netter}
  - {name: Spores, power: toadstool}
  - {name: Vanish, power: intern}
  - {name: Boil over, power: strongman}
  - {name: Rebuff, power: mime}
  - {name: Nurse, power: placebo}
  - {name: Pounce, power: werewolf_beast}
  - {name: Balloon, power: balloonist}
  - {name: Cold feet, power: clown}
  - {name: Split, power: slime_half}
  - {name: Magnetism, power: magnate}
  - {name: Raise the dead, power: necromancer}
  - {name: Hypnotise, power: hypnotist}
  - {name: Ink and grab, power: kraken}
  - {name: Clowns, power: clown_car}
  - {name: Full moon, power: werewolf}
  - {name: Wind up, power: grandfather}
