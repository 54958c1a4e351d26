# Scratches, and makes a fuss.
extends: plain
fidgets: [scratch_behind, scratch_head, doze, stretch]
cheers: [hooray, jig, wiggle]
clutch: howl
