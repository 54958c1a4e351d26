name: Brawl
about: Nobody dies of damage. The more you have taken, the farther you fly.
extends: classic
protection: none
harm: tally
motion: launch
damage_per_newton: 0.002
launching: {max_speed: 22}
