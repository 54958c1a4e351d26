# For more arms than it knows what to do with.
extends: steed
fidgets: [tip_the_boat, writhe]
cheers: [writhe, gather_in]
