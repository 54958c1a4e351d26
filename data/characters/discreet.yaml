# Has seen nothing, except dust.
extends: plain
fidgets: [inspect_dust]
cheers: [slight_bow]
flinch: shrug_off
ail: none
