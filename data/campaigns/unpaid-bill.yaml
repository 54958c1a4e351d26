name: The Unpaid Bill
about: Somebody ate the victory dinner and left. Take the bill round until somebody pays.
levels:
  - id: encore
    budget: 900
    roster: [turnip_levy, deckhand, butler, archer]
    hint: One plate goes through a whole queue of people, but it does not go far. Watch from the cheap seats, with a bow.
    battle:
      name: Encore
      about: The circus was at table nine. It says that it will pay in entertainment.
      map: meadow
      teams:
        - name: You
        - name: Little Top
          units:
            - {unit: plate_spinner, at: [10, 0], count: 2, group: openers}
      script:
        - {when: {group: openers, dies: true}, name: encore, message: Somebody clapped. Now there is an encore.}
        - {when: {cue: encore}, team: Little Top, spawn: {unit: plate_spinner, at: [16, 8], count: 3, group: encore}}
        - {when: {group: encore, dies: true}, name: another, message: Will whoever is clapping please stop.}
        - {when: {cue: another}, team: Little Top, spawn: {unit: plate_spinner, at: [24, -6], count: 3}}
    solution:
      - {unit: archer, at: [-14, 0], count: 5, columns: 5, spacing: 2.5}

  - id: feeding-time
    budget: 740
    roster: [turnip_levy, deckhand, plate_spinner]
    hint: Whatever is in the wagons goes for the nearest person. Hold, a long way back, and let that be them.
    battle:
      name: Feeding Time
      about: The strongmen say that the animals ate it. The wagons are grunting.
      map: meadow
      things:
        - {thing: wagon, at: [5, 6]}
        - {thing: wagon, at: [5, -6]}
      definitions:
        things:
          - id: wagon
            kind: box
            size: [2.4, 2.4, 2]
            color: '#c8483c'
            strength: 20000
            pieces: 18
            look:
              - {shape: box, size: [2.3, 2.3, 1.5], at: [0, 0, 0.1], color: '#c8483c'}
              - {shape: box, size: [2.6, 2.6, 0.2], at: [0, 0, 0.9], color: '#f0c24a'}
              - {shape: box, size: [2.5, 2.5, 0.15], at: [0, 0, -0.6], color: '#f0c24a'}
              - {shape: box, size: [1.4, 2.34, 0.6], at: [0, 0, 0.35], color: '#2a2226'}
              - {shape: box, size: [0.08, 2.4, 0.6], at: [0.25, 0, 0.35], color: '#f0c24a'}
              - {shape: box, size: [0.08, 2.4, 0.6], at: [-0.25, 0, 0.35], color: '#f0c24a'}
              - {shape: sphere, size: [0.9, 0.2, 0.9], at: [0.7, 1.25, -0.55], color: '#f7f3ee'}
              - {shape: sphere, size: [0.9, 0.2, 0.9], at: [0.7, -1.25, -0.55], color: '#f7f3ee'}
              - {shape: sphere, size: [0.9, 0.2, 0.9], at: [-0.7, 1.25, -0.55], color: '#f7f3ee'}
              - {shape: sphere, size: [0.9, 0.2, 0.9], at: [-0.7, -1.25, -0.55], color: '#f7f3ee'}
      teams:
        - name: You
        - name: Little Top
          units:
            - {unit: strongman, at: [17, 0], count: 6, order: hold}
        - name: The Menagerie
          neutral: hostile
      script:
        - {time: 5, name: loose, message: Nobody has fed the piglets since Tuesday.}
        - {when: {cue: loose}, break: wagon}
        - {when: {cue: loose, delay: 0.4}, team: The Menagerie, spawn: {unit: piglet, at: [7.5, 6], count: 2, facing: -30}}
        - {when: {cue: loose, delay: 0.4}, team: The Menagerie, spawn: {unit: piglet, at: [7.5, -6], count: 2, facing: 30}}
        - {when: {cue: loose, delay: 9}, team: Little Top, order: attack}
    solution:
      - {unit: plate_spinner, at: [-24, 0], count: 5, columns: 5, spacing: 2, order: hold}

  - id: box-office
    budget: 950
    roster: [deckhand, butler, strongman, clockwork, plate_spinner]
    unlocks: {units: [hypnotist], weapons: [pocket_watch]}
    hint: The stronger your man, the better he serves the Doctor. You cannot hypnotise a thing with a key in its back, and a plate will reach upstairs.
    battle:
      name: The Box Office
      about: The gate is down, and the manager is upstairs in a meeting. Go up and knock.
      map: gate
      things:
        - {thing: portcullis}
      teams:
        - name: You
        - name: Little Top
          units:
            - {unit: strongman, at: [5, 0], order: hold, group: ushers}
            - {unit: hypnotist, at: [9, 0], count: 3, columns: 3, order: hold, group: ushers}
            - {unit: hypnotist, at: [0, 7.5], order: hold}
      script:
        - {when: {team: You, enters: {at: [0, 0], radius: 6}}, name: knock, message: The manager will see you now. Look into his watch.}
        - {when: {cue: knock}, start: portcullis}
        - {when: {cue: knock, delay: 1}, group: ushers, order: attack}
        - {when: {team: Little Top, alive_below: 2}, message: The circus only had the fish. Try the harbour.}
    solution:
      - {unit: clockwork, at: [-10, 0], count: 5, columns: 3}
      - {unit: plate_spinner, at: [-14, 0], count: 2}

  - id: gangplank
    budget: 900
    roster: [deckhand, strongman, harpooner, magnate]
    hint: The plank will not last, so fetch them over without it. A rope has two ends; a magnet has not.
    battle:
      name: The Gangplank
      about: The harbour is across one plank, and somebody over there has a saw.
      map:
        extends: islands
        ground:
          cell: 1
          patches:
            - {at: [-21.5, 0], size: [37, 80]}
            - {at: [21.5, 0], size: [37, 80]}
      things:
        - {kind: platform, name: plank, at: [-1.5, 0], height: -0.3, absolute: true, size: [3, 3, 0.3], color: '#b08250', strength: 50000}
        - {kind: platform, name: plank, at: [1.5, 0], height: -0.3, absolute: true, size: [3, 3, 0.3], color: '#a07446', strength: 50000}
      teams:
        - name: You
        - name: Fishy Business
          units:
            - {unit: deckhand, at: [6, 0], count: 4, columns: 2}
            - {unit: bosun, at: [4, 4], count: 4, columns: 4, spacing: 1, order: hold, group: bosuns}
      script:
        - {when: {enters: {at: [0, 0], size: [1, 4]}, delay: 1.2}, name: sawn, message: They have sawn through the plank. Not everyone was told.}
        - {when: {cue: sawn}, break: plank}
        - {when: {cue: sawn, delay: 1}, group: bosuns, order: {move_to: [3.8, 0]}}
    solution:
      - {unit: magnate, at: [-12, 0], count: 4, columns: 4, spacing: 2}

  - id: recorded-delivery
    budget: 1100
    roster: [turnip_levy, deckhand, strongman, live_wire]
    hint: He will not wait. What lives in the shallows comes all in a heap, and the harbour stands in another. Lightning likes a heap.
    battle:
      name: Recorded Delivery
      about: The bailiff must paddle the bill across, and arrive alive. The river looks very quiet.
      map: ford
      teams:
        - name: You
          units:
            - unit: {extends: butler, id: bailiff, name: The Bailiff, speed: 1.7, health: 260}
              at: [-13, -15]
              order: {move_to: [12, -15]}
              group: bailiff
        - name: Fishy Business
          objective: {kind: kill_unit, unit: 0}
          units:
            - {unit: bosun, at: [24, -15], count: 5, columns: 5, order: hold}
            - {unit: harbourmaster, at: [27, -15], count: 3, columns: 3, spacing: 2, order: hold}
      script:
        - {when: {team: You, enters: {at: [0, -15], size: [8, 14]}}, name: ambush, message: The far bank has got up. It is coming over sideways.}
        - {when: {cue: ambush}, team: Fishy Business, spawn: {unit: crab, at: [7, -12], count: 5}}
        - {when: {cue: ambush, delay: 2}, team: Fishy Business, spawn: {unit: crab, at: [7, -18], count: 5}}
    solution:
      - {unit: live_wire, at: [-14, -12], count: 3, columns: 3}

  - id: stowaway
    budget: 1500
    roster: [crab, deckhand, strongman, harpooner, harbourmaster]
    unlocks: {units: [kraken]}
    hint: It will pull you close whether you like it or not. Bring people who like it, with twelve pellets each.
    battle:
      name: The Stowaway
      about: Only three hands on the ferry, and yet it sits so low.
      map: cinder-ferry
      teams:
        - name: You
        - name: Fishy Business
          units:
            - {unit: deckhand, at: [7, 0], count: 3, group: crew}
      script:
        - {when: {group: crew, alive_below: 2}, name: surfaced, message: Something has come up from the hold without a ticket.}
        - {when: {cue: surfaced}, team: Fishy Business, spawn: {unit: kraken, at: [6, 0], group: catch}}
        - {when: {group: catch, dies: true}, name: sister, message: It was travelling with its little sister.}
        - when: {cue: sister}
          team: Fishy Business
          spawn:
            unit: {extends: kraken, id: little_sister, name: Little Sister, health: 400}
            at: [-17, 0]
            group: sister
        - {when: {group: sister, health_below: 0.3}, message: The harbour says that it was a working lunch. Try the college.}
    solution:
      - {unit: harbourmaster, at: [-20, 0], count: 8, columns: 8}

  - id: fire-drill
    budget: 1200
    roster: [crab, deckhand, butler]
    hint: The trap only goes off once. Send one cheap volunteer well ahead, and start the rest at the very back.
    battle:
      name: Fire Drill
      about: The college invites you to wait in the yard, on the spot marked with kegs.
      map: powder-mill
      things:
        - {thing: keg, name: experiment, at: [-10.5, 2.6], explodes: {radius: 5, speed: 12, multiplier: 4}}
        - {thing: keg, name: experiment, at: [-10.5, -2.6], explodes: {radius: 5, speed: 12, multiplier: 4}}
        - {thing: keg, name: experiment, at: [-14.5, 2.6], explodes: {radius: 5, speed: 12, multiplier: 4}}
        - {thing: keg, name: experiment, at: [-14.5, -2.6], explodes: {radius: 5, speed: 12, multiplier: 4}}
      teams:
        - name: You
          objective: {kind: hold, at: [0, 0], radius: 9, seconds: 12}
        - name: Peer Review
          units:
            - {unit: clockwork, at: [16, 0], count: 3, order: hold}
      script:
        - {when: {team: You, enters: {at: [0, 0], size: [18, 72]}}, name: trial, message: Thank you for taking part in our study.}
        - {when: {cue: trial}, break: experiment}
        - {when: {cue: trial, delay: 3}, team: Peer Review, order: attack}
    solution:
      - {unit: crab, at: [-12, 0]}
      - {unit: butler, at: [-33, 0], count: 7, columns: 4}

  - id: second-opinion
    budget: 1100
    roster: [crab, deckhand, vampire, mime, strongman]
    unlocks: {units: [clown_car]}
    hint: Help comes only if somebody is left to be helped. Hold at the very back, well apart, with people who are past poisoning.
    battle:
      name: A Second Opinion
      about: The whole faculty is behind that ice. The circus has promised to help, and is looking for its keys.
      map: cold-shoulder
      teams:
        - name: You
        - name: Peer Review
          units:
            - {unit: clockwork, at: [6, 0], count: 6, columns: 3, order: hold}
            - {unit: live_wire, at: [12, 0], count: 3, order: hold}
            - {unit: chemist, at: [14, 0], count: 4, order: hold}
      script:
        - {time: 3, name: thaw, message: The college has discovered salt.}
        - {when: {cue: thaw}, break: ice-wall}
        - {when: {cue: thaw, delay: 1}, team: Peer Review, order: attack}
        - {when: {team: You, enters: {at: [0, 0], size: [88, 48]}, after: 24}, name: relief, message: The circus is here! It could not find anywhere to park.}
        - {when: {cue: relief}, team: You, spawn: {unit: clown_car, at: [-8, 0], facing: 180}}
        - {when: {cue: relief}, team: You, spawn: {unit: strongman, at: [-10, 6], count: 2, facing: 180}}
    solution:
      - {unit: vampire, at: [-30, 0], count: 5, columns: 5, spacing: 2.5, order: hold}

  - id: office-hours
    budget: 1250
    roster: [clown, deckhand, strongman, netter, mime]
    hint: Hold your end of the bridge, net whoever gets past the clock, and put up a wall. Leave somebody large at the back door.
    battle:
      name: Office Hours
      about: The bursar's machines are coming to lose your paperwork. Luckily, the clock has stopped.
      map:
        extends: clock-bridge
        things:
          - {kind: box, height: -0.78, absolute: true, size: [22, 5, 0.8], color: '#e9e0ee'}
          - {thing: pendulum, absolute: true, facing: 180, stopped: true}
          - {thing: pendulum, at: [6, 0], absolute: true, mirror: x, stopped: true}
      teams:
        - name: You
          objective: {kind: survive, seconds: 40}
        - name: Peer Review
          units:
            - {unit: clockwork, at: [16, 0], count: 6, columns: 3}
      script:
        - {when: {team: Peer Review, enters: {at: [0, 0], size: [4, 8]}}, name: wound, message: Somebody has wound the clock.}
        - {when: {cue: wound}, start: pendulum}
        - {when: {cue: wound}, every: 8, times: 2, team: Peer Review, spawn: {unit: clockwork, at: [18, 0], count: 4}}
        - {when: {cue: wound, delay: 6}, name: late, message: Two professors have come in by the back door.}
        - {when: {cue: late}, team: Peer Review, spawn: {unit: live_wire, at: [-29, 0], count: 2}}
    solution:
      - {unit: netter, at: [-13.5, 0], count: 4, columns: 4, order: hold}
      - {unit: mime, at: [-14.5, 0], count: 2, order: hold}
      - {unit: strongman, at: [-27.5, 0], order: hold}

  - id: not-at-home
    budget: 600
    roster: [crab, intern, deckhand, harpooner, strongman, vampire]
    hint: The front gate rings a bell, and the bell is answered by rats. Fetch her down with a rope, to people whom nobody notices.
    battle:
      name: Not at Home
      about: The college dined as guests of the Dowager, who is not at home. You can see her from here, on her pedestal.
      map:
        extends: hillfort
        things:
          - {kind: post, at: [14, 0], size: [1.6, 1.6, 2.6], color: '#d9d2c4'}
          - {kind: ramp, at: [24.5, 0], size: [6, 3, 2], color: '#8b6239'}
          - {kind: box, at: [30, 0], size: [5, 9, 2], color: '#a07446'}
      teams:
        - name: You
          objective: {kind: kill_unit, unit: 0}
        - name: Dead Posh
          units:
            - {unit: {extends: necromancer, id: dowager, health: 200}, at: [14, 0], order: hold}
            - {unit: butler, at: [21, 0], count: 2, columns: 2, spacing: 3, order: hold}
      script:
        - {when: {team: You, enters: {at: [22, 0], size: [40, 40]}}, name: bell, message: She has rung for the staff. The staff live in the wainscot.}
        - {when: {cue: bell}, every: 6, times: 2, team: Dead Posh, spawn: {unit: plague_rat, at: [21, -6], count: 5}}
        - {when: {cue: bell}, every: 6, times: 2, team: Dead Posh, spawn: {unit: plague_rat, at: [21, 6], count: 5}}
    solution:
      - {unit: harpooner, at: [-15, 0], count: 3}
      - {unit: intern, at: [-15, 4], count: 2}

  - id: tea-break
    budget: 1200
    roster: [deckhand, strongman, netter, hypnotist, harbourmaster]
    unlocks: {units: [werewolf], weapons: [umbrella]}
    hint: Do not count on the harbour. A wolf is a very good thing to have on your side, if only for eight seconds.
    battle:
      name: Tea Break
      about: The Howells are such a quiet family. The harbour has lent you six men, on the usual terms.
      map: tarn
      teams:
        - name: You
          units:
            - {unit: deckhand, at: [-12, 11], count: 6, columns: 3, group: union}
        - name: Dead Posh
          units:
            - {unit: werewolf, at: [16, 11], count: 3, group: howells}
            - {unit: butler, at: [26, 11], count: 2, order: hold}
      script:
        - {when: {group: howells, health_below: 0.99}, name: tea, message: Four o'clock. The harbour has stopped for tea.}
        - {when: {cue: tea}, group: union, order: idle}
        - {when: {cue: tea, delay: 1}, name: aunts, message: 'The aunts have come to tea, and they have already changed.'}
        - when: {cue: aunts}
          team: Dead Posh
          spawn:
            unit:
              extends: werewolf_beast
              id: aunt_howell
              name: Aunt Howell
              scale: 1.6
              mass: 190
              health: 1200
              abilities: [] # a leap would end in the tarn
              weapon: {extends: wolf_claws, multiplier: 20}
              offhand: {extends: wolf_claws, multiplier: 20}
            at: [18, 11]
            count: 3
    solution:
      - {unit: hypnotist, at: [-18, 11], count: 5, columns: 5}

  - id: reckoning
    budget: 2400
    roster: [deckhand, strongman, netter, harbourmaster, plate_spinner, live_wire, vampire, werewolf]
    unlocks: {units: [grandfather]}
    hint: Every death near him winds him tighter, so feed him no small fry. Keep him busy with a few big men, and shoot.
    battle:
      name: The Reckoning
      about: Grandfather had the turnip soup, nine times. He has never paid for anything in his life, or since.
      map: meadow
      teams:
        - name: You
        - name: Dead Posh
          units:
            - {unit: grandfather, at: [16, 0], group: grandfather}
            - {unit: butler, at: [12, 0], count: 3}
      script:
        - {when: {group: grandfather, dies: true}, name: heir, message: Grandfather has stopped. He says to ask his father.}
        - when: {cue: heir, delay: 1}
          team: Dead Posh
          spawn:
            unit: {extends: grandfather, id: great_grandfather, name: Great-Grandfather, scale: 2.7, mass: 800, health: 1300}
            at: [14, 0]
            group: elder
        - {when: {group: elder, health_below: 0.5}, name: pets, message: He has found his wallet. Things were living in it.}
        - {when: {cue: pets}, team: Dead Posh, spawn: {unit: plague_rat, at: [4, 8], count: 6}}
        - {when: {group: elder, dies: true}, message: 'Paid in full, in turnips. No tip.'}
    solution:
      - {unit: strongman, at: [-12, 0], count: 3, spacing: 2.5}
      - {unit: harbourmaster, at: [-16, 0], count: 7, columns: 7}
