# The hour has struck, and it is time to be somewhere else.
duration: 1.5
shorter_on_heavy: true
frightens: true
