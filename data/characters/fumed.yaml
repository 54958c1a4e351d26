# Smells everything, and should not.
extends: plain
fidgets: [sniff_flask, shake_well]
cheers: [eureka]
