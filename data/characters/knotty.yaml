# Cannot leave a rope alone.
extends: brutish
fidgets: [tie_a_knot, look_about]
cheers: [lasso, hornpipe]
