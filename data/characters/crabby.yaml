# For four legs and two claws.
extends: steed
fidgets: [clack]
cheers: [castanets]
