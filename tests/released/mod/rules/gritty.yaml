name: Gritty
about: Skill, armour and wounds. Soldiers tire, bleed, limp and run away.
extends: classic
strength: energy
defence: skill
protection: armor
harm: wounds
motion: push
poise: 0.06
