# Never off duty.
extends: oafish
fidgets: [honk, scratch_behind]
cheers: [heel_click, wiggle]
