# Keeps time, when it is awake.
extends: plain
fidgets: [keep_time, doze]
cheers: [chime, keep_time]
flinch: shrug_off
ail: none
