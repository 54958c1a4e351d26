#include "tests/support/check.h"

#include <stdlib.h>

void check_between(double value, double low, double high, const char *text, const char *file,
                   int line) {
    if (value >= low && value <= high) return;
    print_error("%s is %g, outside %g..%g\n", text, value, low, high);
    _fail(file, line);
}

int check_cases(int quick, int full) {
    return getenv("FRACAS_TEST_FULL") ? full : quick;
}

int check_order_floats(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}
