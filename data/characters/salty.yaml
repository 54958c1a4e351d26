# Has not got his land legs.
extends: plain
fidgets: [landsick, look_about]
cheers: [hornpipe, jig]
