# Always about to be discovered.
extends: keen
fidgets: [duck_for_it, stretch]
cheers: [ta_da, twirl]
