# Each case passes to at most one neighbour, and not always, so an outbreak dies down.
duration: 5
damage: 3
haste: 0.85
serves: giver
abilities:
  - {trigger: time, after: 2, uses: 1, target: enemy, range: 2.5, if: {chance: 0.7, target_is_not: [plague]}, effect: status, gesture: sneeze}
color: "#a8b030"
tint: 0.45
particles: smoke
