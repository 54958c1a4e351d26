# Suffers in silence, at length.
extends: plain
fidgets: [boxed_in, look_about]
cheers: [downstairs, take_a_bow]
