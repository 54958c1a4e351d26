format: 1
name: The Long Night
about: It ends at dawn.
levels:
  - id: dusk
    budget: 400
    par: 250
    roster: [lamplighter, link_boy]
    unlocks: {units: [link_boy], weapons: [spark_sling]}
    battle:
      name: Dusk
      map: square
      teams: [{name: You}, {units: [{unit: clubman, at: [5, 0]}]}]
    solution: [{unit: lamplighter, at: [-4, 0], count: 2}]
  - {id: midnight, draft: true, battle: {name: Midnight, map: square, teams: [{name: You}]}}
