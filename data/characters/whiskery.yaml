# For four legs and a twitching nose.
extends: steed
fidgets: [sniff_about]
cheers: [sit_up, chase_tail]
