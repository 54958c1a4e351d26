extends: slime_drop
name: Half the Sample
about: Statistically significant.
cost: 260
health: 130
scale: 1.35
mass: 150
weapon: {extends: jelly_butt, multiplier: 2.2}
abilities:
  - {trigger: death, effect: summon, unit: slime_drop, count: 2, particles: drops, color: "#b8f03a"}
