presets:
  - {name: Person, body: {weapon: club}, about: "Two arms, two legs, and the usual size."}
  - {name: Little, body: {weapon: club, scale: 0.62, mass: 32}, about: "Knee-high, hard to hit and easy to throw."}
  - {name: Lanky, body: {weapon: club, scale: 1.25, mass: 80, girth: 0.7}, about: "All reach, and nothing to spare."}
  - {name: Stout, body: {weapon: club, mass: 130, girth: 1.6}, about: Takes some knocking over.}
  - {name: Ogre, body: {weapon: club, scale: 1.8, mass: 500, girth: 1.35}, about: "Half a tonne, with a weapon to match."}
  - {name: Giant, body: {weapon: club, scale: 2.8}, about: "Five metres tall, and so is everything that it holds."}
  - {name: Wolfman, body: werewolf_beast, about: "A deep chest, a low head and a tail."}
  - {name: Horse, body: {extends: horse, weapon: horns}, about: "Fast, on four legs, and with no hands."}
  - {name: Boar, body: piglet, about: "Low, heavy and bad-tempered."}
  - {name: Mammoth, body: {extends: mammoth, crew: []}, about: "Three tonnes, with seats for a crew of three."}
  - {name: Rat, body: plague_rat, about: "The size of a dog, and it bites."}
  - {name: Crab, body: crab, about: "Four legs, and two arms that can hold things."}
  - name: Octopus
    about: Walks on four arms, and fights with two.
    body: {skeleton: octopus, tags: [beast], scale: 1.2, mass: 240, gait: lumber, character: writhing, weapon: tentacle, skin: "#e0785a"}
  - {name: Jelly, body: slime_drop, about: A ball of jelly on four stumps.}
  - {name: Cart, body: catapult, about: "Four wheels and a crew, for siege weapons."}
  - name: Car
    about: Four wheels, and a driver who is far too big for it.
    body:
      skeleton: jalopy
      tags: [machine]
      tactic: charge
      mass: 420
      speed: 4.2
      character: road_hog
      weapon: {extends: horns, mount: {part: chassis, at: [0.6, 0, 0.1]}, hold: {turn: [0, 90, 0]}}
