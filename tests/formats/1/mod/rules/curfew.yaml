format: 1
extends: classic
name: Curfew
gain: 3
exaggeration: {pace: 0.5, sting: 2, kill: 2, lift: 0.5}
