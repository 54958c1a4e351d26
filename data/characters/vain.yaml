# Plays to the gallery.
extends: plain
fidgets: [inspect, look_about]
cheers: [take_a_bow, twirl]
