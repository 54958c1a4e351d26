# For a driver and four wheels.
extends: steed
fidgets: [toot, shake_head]
cheers: [joyride]
