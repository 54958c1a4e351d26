# Is sorry to be in the way.
extends: plain
fidgets: [check_watch, tip_hat]
cheers: [tip_hat]
