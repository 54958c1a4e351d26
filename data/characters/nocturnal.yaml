# Looms, and misses its coffin.
extends: ghoulish
fidgets: [lie_in_state, loom]
cheers: [loom, take_a_bow]
