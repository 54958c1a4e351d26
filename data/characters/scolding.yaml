# Can be heard across the harbour.
extends: plain
fidgets: [wag_finger, inspect]
cheers: [this_big, jig]
