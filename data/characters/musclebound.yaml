# Likes to be looked at.
extends: brutish
fidgets: [flex, stretch]
cheers: [press, beat_chest]
