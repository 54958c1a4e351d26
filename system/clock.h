// Clocks and sleep.
#pragma once

// Seconds on a clock that never goes back, from no particular start.
double clock_seconds(void);
