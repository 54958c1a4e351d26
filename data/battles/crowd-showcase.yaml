name: The Last Turnip
about: Two thousand hold a ridge against everything in the bog. It ends when a king falls.
solver: crowd
time_limit: 240
map:
  name: Harvest Ridge
  size: [220, 230]
  water: -0.25
  ground_color: '#93ad52'
  cliff_color: '#9a8462'
  water_color: '#4a9db0'
  sky_color: '#5f93d6'
  haze_color: '#f3e4c8'
  ground:
    hills: {height: 7, width: 36, seed: 11}
    patches:
      - {at: [46, 0], size: [100, 140], height: 0.6, edge: 26}
      - {at: [0, -95], size: [170, 30], height: 1, edge: 20}
      - {at: [-50, 0], size: [36, 124], height: 6, edge: 30}
      - {shape: round, at: [-56, 0], size: [12, 14], height: 8.5, edge: 10}
      - {at: [7, 0], size: [4, 230], height: -0.5, edge: 9}
      - {shape: round, at: [10, 34], size: [12, 30], height: -0.5, edge: 7}
      - {shape: round, at: [5, -30], size: [11, 34], height: -0.5, edge: 7}
  decor:
    - {model: windmill, at: [-66, 44], facing: -20, scale: 1.4}
    - {model: cottage, at: [-76, 28], facing: 10, count: 2, step: [-2, 9]}
    - {model: tower, at: [-66, 9], mirror: y}
    - {model: banner, at: [-53, 5], scale: 2, mirror: y}
    - {model: banner, at: [-31, -33], scale: 1.6, count: 4, step: [0, 22]}
    - {model: tent, at: [-70, -50], count: 6, step: [0, 6], scale: 1.3}
    - {model: haystack, at: [-82, -10], area: [16, 50], count: 10}
    - {model: menhir, at: [80, 9], scale: 1.8, mirror: y}
    - {model: maple, at: [-98, 0], area: [20, 180], count: 40}
    - {model: oak, at: [-30, 98], area: [130, 28], count: 36}
    - {model: pine, at: [96, 0], area: [24, 184], count: 70}
    - {model: pine, at: [62, 96], area: [60, 30], count: 30}
    - {model: reeds, at: [8, 0], area: [26, 186], count: 160}
    - {model: poppies, at: [-8, 0], area: [16, 150], count: 120}
    - {model: bush, at: [0, -92], area: [170, 30], count: 40}
    - {model: daisies, at: [40, 0], area: [50, 150], count: 100}
teams:
  - name: The Crown
    objective: {kind: kill_unit, unit: 2091}
    units:
      # 0: the king.
      - {unit: king, at: [-56, 0], order: hold}
      # 1 to 880: five regiments of shields, spears and swords.
      - {unit: shieldbearer, at: [-13, -44], count: 32, columns: 16, spacing: 1.1, order: hold, facing: 0}
      - {unit: shieldbearer, at: [-13, -22], count: 32, columns: 16, spacing: 1.1, order: hold, facing: 0}
      - {unit: shieldbearer, at: [-13, 0], count: 32, columns: 16, spacing: 1.1, order: hold, facing: 0}
      - {unit: shieldbearer, at: [-13, 22], count: 32, columns: 16, spacing: 1.1, order: hold, facing: 0}
      - {unit: shieldbearer, at: [-13, 44], count: 32, columns: 16, spacing: 1.1, order: hold, facing: 0}
      - {unit: spearman, at: [-16.5, -44], count: 48, columns: 16, spacing: 1.1, order: hold, facing: 0}
      - {unit: spearman, at: [-16.5, -22], count: 48, columns: 16, spacing: 1.1, order: hold, facing: 0}
      - {unit: spearman, at: [-16.5, 0], count: 48, columns: 16, spacing: 1.1, order: hold, facing: 0}
      - {unit: spearman, at: [-16.5, 22], count: 48, columns: 16, spacing: 1.1, order: hold, facing: 0}
      - {unit: spearman, at: [-16.5, 44], count: 48, columns: 16, spacing: 1.1, order: hold, facing: 0}
      - {unit: swordsman, at: [-22, -44], count: 96, columns: 16, spacing: 1.1, order: hold, facing: 0}
      - {unit: swordsman, at: [-22, -22], count: 96, columns: 16, spacing: 1.1, order: hold, facing: 0}
      - {unit: swordsman, at: [-22, 0], count: 96, columns: 16, spacing: 1.1, order: hold, facing: 0}
      - {unit: swordsman, at: [-22, 22], count: 96, columns: 16, spacing: 1.1, order: hold, facing: 0}
      - {unit: swordsman, at: [-22, 44], count: 96, columns: 16, spacing: 1.1, order: hold, facing: 0}
      # 881 to 1190: bows, muskets and engines.
      - {unit: archer, at: [-28, -44], count: 48, columns: 16, spacing: 1.1, order: hold, facing: 0}
      - {unit: archer, at: [-28, -22], count: 48, columns: 16, spacing: 1.1, order: hold, facing: 0}
      - {unit: archer, at: [-28, 0], count: 48, columns: 16, spacing: 1.1, order: hold, facing: 0}
      - {unit: archer, at: [-28, 22], count: 48, columns: 16, spacing: 1.1, order: hold, facing: 0}
      - {unit: archer, at: [-28, 44], count: 48, columns: 16, spacing: 1.1, order: hold, facing: 0}
      - {unit: musketeer, at: [-22, -59], count: 28, columns: 7, order: hold, facing: 15}
      - {unit: musketeer, at: [-22, 59], count: 28, columns: 7, order: hold, facing: -15}
      - {unit: catapult, at: [-36, 0], count: 10, columns: 10, spacing: 11, order: hold, facing: 0}
      - {unit: cannon, at: [-20, 0], count: 4, columns: 4, spacing: 22, order: hold, facing: 0}
      # 1191 to 1270: the horse, on either wing.
      - {unit: lancer, at: [-44, -66], count: 40, columns: 8, spacing: 2.6, order: hold, facing: 0}
      - {unit: lancer, at: [-44, 66], count: 40, columns: 8, spacing: 2.6, order: hold, facing: 0}
      # 1271 to 1970: the reserve.
      - {unit: turnip_levy, at: [-47, -43], count: 200, columns: 20, spacing: 1.1, order: hold, facing: 0}
      - {unit: turnip_levy, at: [-47, 43], count: 200, columns: 20, spacing: 1.1, order: hold, facing: 0}
      - {unit: doorman, at: [-46, -20], count: 150, columns: 15, spacing: 1.1, order: hold, facing: 0}
      - {unit: samurai, at: [-46, 20], count: 150, columns: 15, spacing: 1.1, order: hold, facing: 0}
      # 1971 to 2090: the king's guard.
      - {unit: knight, at: [-45, 0], count: 120, columns: 15, spacing: 1.1, order: hold, facing: 0}
  - name: The Bog
    objective: {kind: kill_unit, unit: 0}
    units:
      # 2091: their king.
      - {unit: bog_king, at: [76, 0], order: hold}
      # 2092 to 3191: the rabble, who go at once.
      - {unit: rattler, at: [24, -44], count: 220, columns: 20, spacing: 1}
      - {unit: gnome, at: [26, -22], count: 220, columns: 20, spacing: 1}
      - {unit: clubman, at: [28, 0], count: 220, columns: 20, spacing: 1}
      - {unit: gnome, at: [26, 22], count: 220, columns: 20, spacing: 1}
      - {unit: rattler, at: [24, 44], count: 220, columns: 20, spacing: 1}
      # 3192 to 3203: the mammoths.
      - {unit: war_mammoth, at: [40, 0], count: 12, columns: 12, spacing: 8.5, order: hold, facing: 180}
      # 3204 to 4619: the giants, and the host behind them.
      - {unit: war_giant, at: [47, 0], count: 16, columns: 16, spacing: 6.5, order: hold, facing: 180}
      - {unit: day_tripper, at: [57, -44], count: 220, columns: 20, spacing: 1, order: hold, facing: 180}
      - {unit: clubman, at: [58, -22], count: 260, columns: 20, spacing: 1, order: hold, facing: 180}
      - {unit: stumpguard, at: [57, 0], count: 200, columns: 20, spacing: 1, order: hold, facing: 180}
      - {unit: clubman, at: [58, 22], count: 260, columns: 20, spacing: 1, order: hold, facing: 180}
      - {unit: day_tripper, at: [57, 44], count: 220, columns: 20, spacing: 1, order: hold, facing: 180}
      - {unit: frogman, at: [50, -62], count: 120, columns: 10, spacing: 1.1, order: hold, facing: 180}
      - {unit: frogman, at: [50, 62], count: 120, columns: 10, spacing: 1.1, order: hold, facing: 180}
      # 4620 to 4929: fire arrows and engines.
      - {unit: wick, at: [68, -28], count: 152, columns: 38, spacing: 1.1, order: hold, facing: 180}
      - {unit: wick, at: [68, 28], count: 152, columns: 38, spacing: 1.1, order: hold, facing: 180}
      - {unit: ballista, at: [36, 0], count: 6, columns: 6, spacing: 17, order: hold, facing: 180}
script:
  - {time: 0.5, message: One turnip is left in the kingdom. The bog has come for it.}
  - {time: 12, unit: 1, count: 880, order: attack}
  - {time: 13, unit: 3192, count: 12, order: attack}
  - {time: 14, unit: 3204, count: 1726, order: attack}
  - {time: 17, message: That was only the rabble. Mammoths!}
  - {time: 24, unit: 2091, order: attack}
  - {time: 28, message: The Biggest Nigel has noticed that there is a battle.}
  - {time: 40, unit: 1191, count: 80, order: attack}
  - {time: 40, message: 'Horns on both wings: the lancers ride.'}
  - {time: 48, unit: 1271, count: 700, order: attack}
  - {time: 48, message: In go the reserves. They were promised lunch.}
  - {time: 62, unit: 881, count: 310, order: attack}
  - {time: 62, unit: 1971, count: 120, order: attack}
  - {time: 62, unit: 0, order: attack}
  - {time: 62, message: King Neep comes down from his hill.}
  - {when: {team: The Bog, alive_below: 600}, message: The bog is running dry. Bring down the big one!}
  - {when: {team: The Crown, alive_below: 400}, message: To the king! To the turnip!}
definitions:
  units:
    - {id: king, extends: knight, name: King Neep, scale: 2.2, mass: 600, health: 1200, speed: 2.6}
    - {id: bog_king, extends: giant, name: The Biggest Nigel, scale: 4, health: 2400}
    - {id: war_giant, extends: giant, health: 2000}
    - {id: war_mammoth, extends: mammoth, health: 4500}
