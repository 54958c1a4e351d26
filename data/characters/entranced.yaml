# Is mostly elsewhere.
extends: plain
fidgets: [listen_beyond, swoon]
cheers: [swoon, twirl]
