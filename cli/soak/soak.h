// The report of a soak.
#pragma once

#include "cli/batch/journal.h"

// Saves soak.json and every failing battle in `out`, prints the report, and returns the status.
int soak_report(const Journal *journal, const char *out, bool json, Errors *errors);
