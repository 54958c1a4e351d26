# Expects to be obeyed, by the dead above all.
extends: plain
fidgets: [fan_self, look_about]
cheers: [gracious_wave]
powers: {summon: ring_for_service}
