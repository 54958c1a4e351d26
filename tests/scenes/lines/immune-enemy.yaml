# The nearest enemy turns every arrow aside, and another does not.
time_limit: 25
teams:
  - units:
      - {unit: archer, at: [0, 0], order: hold}
  - units:
      - {unit: {weapon: sword, deflect: {radius: 1.2, cooldown: 0}}, at: [8, 0], order: idle}
      - {unit: clubman, at: [11, 8], order: idle}
