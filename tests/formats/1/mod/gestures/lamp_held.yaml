format: 1
loop: true
limbs: [{limb: left_hand, path: [{time: 0.5, at: [0.4, 0, 0]}, {time: 1, at: [0.4, 0, 0.1]}]}]
