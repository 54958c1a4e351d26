# Is doing very well, thank you.
extends: plain
fidgets: [pat_belly]
cheers: [belly_laugh, brandish]
