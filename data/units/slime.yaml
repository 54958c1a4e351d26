extends: slime_drop
name: The Sample
about: Was left out over the weekend. The results are reproducible.
role: spectacle
cost: 460
health: 520
scale: 2.3
mass: 620
weapon: {extends: jelly_butt, multiplier: 1.1}
abilities:
  - trigger: death
    effects:
      - {effect: summon, unit: slime_half, count: 2, particles: drops, color: "#d8f53a"}
      - {effect: knock_back, radius: 3, speed: 4, particles: bubbles, color: "#d8f53a"}
