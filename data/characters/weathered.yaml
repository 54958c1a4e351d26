# Has seen worse, and will tell you.
extends: brutish
fidgets: [test_the_wind, doze]
cheers: [this_big, haul_in]
