# Feels little, and gloats.
extends: plain
fidgets: [doze, look_about]
cheers: [wiggle, take_a_bow, jig]
flinch: shrug_off
ail: none
