# Hardly notices a blow, and lets everyone know who won.
extends: plain
fidgets: [scratch_behind, stretch, look_about]
cheers: [beat_chest, brandish]
flinch: shrug_off
ail: none
