// The processor time that a container allows, which libuv knows of only from 1.49 on.
#pragma once

// How many cores' worth this process may take: the least that its control group or one above that
// sets, or INFINITY. `root` is put before every path, and is empty but in tests.
double quota_cores(const char *root);
