# Has a good deal on her head.
extends: plain
fidgets: [near_miss, look_about]
cheers: [curtsy, ta_da]
