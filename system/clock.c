#include "system/clock.h"

#include <uv.h>

double clock_seconds(void) {
    return 1e-9 * (double)uv_hrtime();
}
