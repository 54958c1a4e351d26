name: Sir Clanksalot
faction: Tin Crown
about: Swords bounce off. Hammers and thin points do not.
role: specialist
cost: 188
health: 150
mass: 95
speed: 2.1
gait: clank
character: drilled
weapon: greatsword
armor: [great_helm, breastplate, limb_plates, gambeson]
traits: {strength: 2, melee: 2.6, block: 0.2, dodge: 0.5, endurance: 3, will: 1.5, morale: 80}
