# Is not properly earthed.
extends: plain
fidgets: [get_shock, scratch_head]
cheers: [cackle, get_shock]
