# For four legs and a neck.
extends: plain
fidgets: [graze, shake_head]
cheers: [rear_up]
fright: none
moves: {charge: head_down}
flinch: shake_head
clutch: none
ail: none
