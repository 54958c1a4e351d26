# For four legs and a trunk.
extends: steed
fidgets: [swing_trunk, shake_head]
cheers: [trumpet]
