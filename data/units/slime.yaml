extends: slime_drop
name: The Sample
about: Was left out over the weekend. The results are reproducible.
role: spectacle
cost: 900
health: 420
scale: 2.3
mass: 620
weapon: {extends: jelly_butt, multiplier: 0.6}
abilities:
  - {trigger: death, effect: summon, unit: slime_half, count: 2, particles: drops, color: "#b8f03a"}
