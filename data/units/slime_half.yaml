extends: slime_drop
name: Half the Sample
about: Statistically significant.
cost: 150
health: 170
scale: 1.35
mass: 150
weapon: {extends: jelly_butt, multiplier: 3.5}
abilities:
  - trigger: death
    effects:
      - {effect: summon, unit: slime_drop, count: 2, particles: drops, color: "#d8f53a"}
      - {effect: knock_back, radius: 2, speed: 4, particles: bubbles, color: "#d8f53a"}
