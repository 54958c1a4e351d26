presets:
  - {name: Arrows, shot: bow, about: "They fly far, and stick."}
  - name: Volley
    about: Three arrows at once, side by side.
    shot: {extends: bow, multiplier: 11, cooldown: 2, shot: {count: 3, fan: 10}}
  - name: Rapid fire
    about: Five light arrows, one after another.
    shot: {extends: bow, multiplier: 7, cooldown: 2.2, shot: {count: 5, interval: 0.14, scatter: 1, range: 22}}
  - name: Seekers
    about: Arrows that bend towards an enemy.
    shot: {extends: bow, multiplier: 14, shot: {homing: 60, gravity: 0.4}}
  - name: Fire arrows
    about: They set their victim alight for 4 s.
    shot: {extends: fire_bow, abilities: [{trigger: hit, target: enemy, effect: burn, amount: 8, duration: 4, cooldown: 1}]}
  - name: Blast arrows
    about: They explode where they land.
    shot: {extends: fire_bow, cooldown: 3.5, shot: {sticks: false, blast: {radius: 2, speed: 7, multiplier: 1.5}}}
  - {name: Bolts, shot: crossbow, about: "Short, flat and hard-hitting."}
  - {name: Bullets, shot: musket, about: "Too fast to see, and slow to load."}
  - {name: Pellets, shot: blunderbuss, about: "Eighteen at once, over a short way."}
  - {name: Javelins, shot: javelin, about: "Heavy, and they stick."}
  - {name: Stars, shot: throwing_star, about: "Light, and there is always another."}
  - {name: Bombs, shot: bomb, about: They go off just after they land.}
  - {name: Boulders, shot: boulder, about: They roll on through a crowd.}
  - {name: Boomerangs, shot: boomerang, about: They come back through the crowd.}
  - {name: Chakrams, shot: chakram, about: They bounce from one enemy to the next.}
  - {name: Plates, shot: dinner_plate, about: They skim from head to head.}
  - name: Snowballs
    about: They freeze their victim for a moment.
    shot: {extends: snowball, abilities: [{trigger: hit, target: enemy, effect: freeze, duration: 1.6, cooldown: 1}]}
  - name: Nets
    about: They pin down all whom they land on.
    shot: {extends: net, shot: {sticks: false}, abilities: [{trigger: shot_lands, target: enemy, effect: status, status: netted, radius: 1.7}]}
  - {name: Harpoons, shot: harpoon, about: They haul their victim in on a rope.}
  - {name: Flasks, shot: flask, about: "They poison, and may turn their victim into a pet."}
  - {name: Wisps, shot: wisp_wand, about: Three that find their own way.}
  - {name: Great bolts, shot: ballista, about: They carry their victim off.}
  - {name: Cannonballs, shot: cannon, about: "They explode, a long way off."}
  - {name: Great boulders, shot: catapult_arm, about: They bowl through whole ranks.}
