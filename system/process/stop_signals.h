// Which signals are requests to stop. For system/ alone.
#pragma once

#include "system/process/stop.h"

#include <signal.h>

// The signals of a set of requests.
sigset_t stop_signals(unsigned stops);

// The request that a signal makes, or STOP_NONE.
Stop stop_of_signal(int number);
