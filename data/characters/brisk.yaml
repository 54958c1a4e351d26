# Has other patients to see.
extends: plain
fidgets: [flick_needle]
cheers: [dust_hands, hooray]
