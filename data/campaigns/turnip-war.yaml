name: The Turnip War
about: Somebody has taken the royal turnips. Follow the trail of peelings.
levels:
  - id: muddy-boots
    budget: 600
    par: 400
    roster: [turnip_levy, swordsman]
    hint: Pick a card, click the ground, and start the fight. Swords beat sticks.
    battle:
      name: Muddy Boots
      about: Four strangers are standing in the turnip field, chewing.
      map: meadow
      teams:
        - name: You
        - name: Bog Folk
          units:
            - {unit: clubman, at: [10, 0], count: 4}
    solution:
      - {unit: swordsman, at: [-10, 0], count: 4}

  - id: long-walk
    budget: 750
    roster: [turnip_levy, swordsman, archer]
    unlocks: {units: [boomeranger], weapons: [boomerang]}
    hint: Stand well back and let them come to the arrows.
    battle:
      name: The Long Walk
      about: Their spears are long, and their legs are short.
      map: meadow
      teams:
        - name: You
        - name: Deserters
          units:
            - {unit: spearman, at: [22, 0], count: 5, columns: 5}
    solution:
      - {unit: archer, at: [-22, 0], count: 4, columns: 4}

  - id: pincushion
    budget: 1200
    par: 925
    roster: [swordsman, monk, shieldbearer, samurai]
    hint: Some people can stop an arrow, so long as they face it.
    battle:
      name: Pincushion
      about: Bowmen hold the far bank, and they have had practice.
      map: ford
      teams:
        - name: You
        - name: Poachers
          units:
            - {unit: archer, at: [14, 10], count: 8, columns: 6, order: hold}
    solution:
      - {unit: shieldbearer, at: [-14, 10], count: 5, columns: 3}

  - id: mind-the-gap
    budget: 750
    roster: [swordsman, reed_chucker, archer, musketeer]
    hint: Reach farther than they can throw, and hold that distance.
    battle:
      name: Mind the Gap
      about: There is no way across. They are making faces.
      map: islands
      teams:
        - name: You
        - name: Bog Folk
          units:
            - {unit: reed_chucker, at: [10, 0], count: 7, columns: 5, order: hold}
    solution:
      - {unit: archer, at: [-16, 0], count: 4}

  - id: gnome-tide
    budget: 900
    roster: [duellist, musketeer, flailman, knight, swordsman]
    hint: A costly champion is pulled down by the ankles. Buy a wide line of quick, plain blades.
    battle:
      name: Gnome Tide
      about: Something knee-high is coming over the snow. A lot of it.
      map: tarn
      teams:
        - name: You
        - name: Cold Feet
          units:
            - {unit: gnome, at: [18, 11], count: 15}
    solution:
      - {unit: swordsman, at: [-16, 11], count: 8}

  - id: tinned
    budget: 300
    roster: [swordsman, clubman, tin_opener, archer]
    unlocks: {weapons: [chakram]}
    hint: Edges bounce off armour. A thin point finds the gaps.
    battle:
      name: Tinned Goods
      about: Two knights bar the gate. Here every cut has to get through the plate.
      map: gate
      rules: gritty
      teams:
        - name: You
        - name: Turncoats
          units:
            - {unit: knight, at: [6, 0], count: 2}
    solution:
      - {unit: tin_opener, at: [-8, 0], count: 5}

  - id: one-shot
    budget: 750
    par: 600
    roster: [knight, swordsman, novice, archer]
    hint: A ball stops one body, whatever it cost, but a bomb stops a crowd. Send a few cheap ones ahead, well apart, and shoot past them.
    battle:
      name: One Loud Opinion
      about: Muskets across the canyon. They take an age to reload, so they have brought friends with bombs.
      map: canyon
      teams:
        - name: You
        - name: Powder Club
          units:
            - {unit: musketeer, at: [17, 10], count: 2, order: hold}
            - {unit: bombardier, at: [19, 10], count: 3, columns: 3, spacing: 3, order: hold}
    solution:
      - {unit: novice, at: [-14, 10], count: 4, spacing: 2.5}
      - {unit: archer, at: [-18, 10], count: 3, spacing: 2}

  - id: horse-sense
    budget: 1150
    roster: [swordsman, doorman, spearman, archer]
    hint: Nobody on foot outlasts the charge and the halberds after it, but both are large targets for a long time.
    battle:
      name: Horse Sense
      about: Lancers, with the whole meadow for a run-up. Their grooms follow on foot, to tidy up.
      map: meadow
      teams:
        - name: You
        - name: Turncoats
          units:
            - {unit: lancer, at: [22, 0], count: 2, spacing: 3}
            - {unit: doorman, at: [42, 0], count: 5}
    solution:
      - {unit: archer, at: [-24, 0], count: 7}

  - id: toll-bridge
    budget: 950
    roster: [turnip_levy, doorman, flailman, archer, spearman]
    hint: They come three abreast, so three can stop them. Spend the rest on an answer to the javelins.
    battle:
      name: Toll Bridge
      about: A mob wants to cross, and some of it throws things. Keep someone alive until it loses interest.
      map: bridge
      teams:
        - name: You
          objective: {kind: survive, seconds: 60}
        - name: Bog Folk
          units:
            - {unit: clubman, at: [14, 0], count: 10}
            - {unit: reed_chucker, at: [20, 0], count: 2}
    solution:
      - {unit: doorman, at: [-8, 0], count: 3, columns: 3}
      - {unit: archer, at: [-14, 0], count: 3}

  - id: ring-out
    budget: 600
    roster: [duellist, swordsman, tent_pegger, wailer]
    unlocks: {units: [magnate], weapons: [horseshoe_magnet]}
    hint: Why push them off one at a time? Somebody here can clear a room by complaining.
    battle:
      name: Over the Edge
      about: Nobody gets hurt on the Plinth. They only leave it.
      map: arena
      rules: brawl
      teams:
        - name: You
        - name: Paper Lantern
          units:
            - {unit: monk, at: [4, 0], count: 6}
            - {unit: samurai, at: [6, 0], count: 4, columns: 4, spacing: 3}
            - {unit: tent_pegger, at: [7.5, 0], count: 2}
    solution:
      - {unit: wailer, at: [-4, 0], count: 2, spacing: 3}

  - id: short-fuse
    budget: 850
    roster: [clubman, spearman, archer, star_pupil]
    hint: Do not let them arrive. One keg sets off the next.
    battle:
      name: Short Fuse
      about: They are running straight at you, and they are fizzing. Somebody is walking behind, to sweep up.
      map: canyon
      teams:
        - name: You
        - name: Powder Club
          units:
            - {unit: keg_runner, at: [24, -10], count: 8, spacing: 1.4}
            - {unit: doorman, at: [50, -10], count: 3}
    solution:
      - {unit: archer, at: [-24, -10], count: 5, spacing: 4}

  - id: single-file
    budget: 650
    roster: [clubman, swordsman, samurai, knight, doorman]
    hint: In a queue, the longest weapon strikes first, and strikes past the friend in front.
    battle:
      name: Single File
      about: The quay is one body wide, so only the first in line can reach you. Usually.
      map: stacks
      teams:
        - name: You
        - name: Smugglers
          units:
            - {unit: spearman, at: [6, 0], count: 5, columns: 1}
    solution:
      - {unit: doorman, at: [-4, 0], count: 4, columns: 1}

  - id: overtaker
    budget: 1500
    roster: [swordsman, knight, kite_rider, balloonist]
    hint: The gate is guarded. The sky is not.
    battle:
      name: Head of the Firm
      about: The dead keep getting up while their overtaker stands.
      map: gate
      teams:
        - name: You
          objective: {kind: kill_unit, unit: 0}
        - name: Grave Concern
          units:
            - {unit: overtaker, at: [7, 21], order: hold}
            - {unit: pallbearer, at: [4.5, 0], count: 9, columns: 3, order: hold}
            - {unit: rattler, at: [9, 0], count: 9, order: hold}
    solution:
      - {unit: balloonist, at: [-8, 21], count: 2, spacing: 3}

  - id: royal-taster
    budget: 900
    roster: [swordsman, spearman, archer, shieldbearer]
    hint: They come by the bridge and by the shallows. Leave a guard beside her, and shoot the auntie before she is in range.
    battle:
      name: The Royal Taster
      about: She alone can tell a turnip from a swede. If she falls, the war is lost.
      map: ford
      teams:
        - name: You
          units:
            - {unit: healer, at: [-21, 0], order: idle}
        - name: Bog Folk
          objective: {kind: kill_unit, unit: 0}
          units:
            - {unit: frogman, at: [16, 10], count: 2}
            - {unit: clubman, at: [14, -15], count: 3}
            - {unit: reed_chucker, at: [22, 10]}
            - {unit: toadstool, at: [22, -12]}
            - {unit: rock_auntie, at: [24, -15]}
    solution:
      - {unit: spearman, at: [-17, 0], order: hold}
      - {unit: archer, at: [-20, 3], count: 5}

  - id: big-problem
    budget: 1900
    roster: [swordsman, spearman, knight, archer]
    unlocks: {units: [slime]}
    hint: Anyone who comes near him becomes a toy. He is slow, and very hard to miss.
    battle:
      name: A Big Problem
      about: He has eaten a third of the harvest. His auntie says that he is a growing boy.
      map: meadow
      teams:
        - name: You
        - name: Bog Folk
          units:
            - {unit: giant, at: [22, 0]}
            - {unit: toadstool, at: [26, -3]}
            - {unit: rock_auntie, at: [28, 4]}
    solution:
      - {unit: archer, at: [-24, 0], count: 10}

  - id: crow-hill
    budget: 1600
    roster: [swordsman, knight, archer, catapult, bombardier]
    hint: A stockade stops what comes at it, and nothing that comes down on it.
    battle:
      name: Crow Hill
      about: The garrison will not come out, and stands very close together.
      map: hillfort
      teams:
        - name: You
        - name: Garrison
          units:
            - {unit: doorman, at: [13, 0], count: 6, columns: 3, order: hold}
            - {unit: spearman, at: [17, 0], count: 6, columns: 3, order: hold}
    solution:
      - {unit: bombardier, at: [-16, 0], count: 3}

  - id: mammoth-task
    budget: 2700
    roster: [knight, spearman, kite_rider, musketeer]
    hint: Arrows only annoy it, and it tramples the brave. Line up everything that goes bang.
    battle:
      name: Mammoth Task
      about: The turnips went north, on the back of this.
      map: tarn
      teams:
        - name: You
        - name: Cold Feet
          units:
            - {unit: mammoth, at: [24, 11]}
            - {unit: snowballer, at: [29, 11], count: 7}
            - {unit: tent_pegger, at: [34, 11], count: 7}
    solution:
      - {unit: musketeer, at: [-20, 11], count: 13}

  - id: harvest
    budget: 2500
    roster: [swordsman, shieldbearer, flailman, knight, archer, musketeer, healer, ballista, lancer, giant]
    unlocks: {units: [necromancer]}
    hint: Keep the small bones busy with a line, and shoot the big ones from behind it.
    battle:
      name: The Last Harvest
      about: So that is who wanted them. He has brought his own scythe.
      map: meadow
      teams:
        - name: You
        - name: Grave Concern
          units:
            - {unit: reaper, at: [18, 0]}
            - {unit: rattler, at: [13, 0], count: 16, columns: 10}
            - {unit: wick, at: [24, 0], count: 5}
            - {unit: wailer, at: [22, 5], count: 2}
    solution:
      - {unit: flailman, at: [-10, 0], count: 5, columns: 5}
      - {unit: musketeer, at: [-18, 0], count: 9, columns: 9}
