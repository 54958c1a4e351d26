# Cannot keep still.
extends: plain
fidgets: [shadow_box, look_about, stretch]
cheers: [hooray, twirl, jig]
clutch: howl
