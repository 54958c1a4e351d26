# Waits as it was taught to, and cheers by numbers.
extends: plain
fidgets: [look_about, inspect, doze]
cheers: [brandish]
