name: Gritty
about: Skill, armour and wounds. Soldiers tire, bleed, limp and run away.
extends: classic
strength: energy
defence: skill
protection: armor
harm: wounds
motion: push
gain: 1
poise: 0.06
# Blasts, boulders and falls are blunt: half only unbalances, and the rest bruises.
damage_per_newton: 0.018
wounds: {bruise: 0.6}
