# Runs down, and starts again with a jerk.
extends: plain
fidgets: [run_down]
cheers: [robot_dance]
flinch: shrug_off
clutch: none
ail: none
