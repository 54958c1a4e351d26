# Has fleas, and a thing about the moon.
extends: brutish
fidgets: [scratch_ear, bay]
cheers: [bay, chase_tail]
