// cmocka, with number checks that fail on NaN and show the value.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>

#define assert_between(value, low, high)                                                           \
    check_between((double)(value), (double)(low), (double)(high), #value, __FILE__, __LINE__)
#define assert_near(value, expected, margin)                                                       \
    assert_between(value, (double)(expected) - (double)(margin),                                   \
                   (double)(expected) + (double)(margin))
#define assert_at_least(value, low) assert_between(value, low, INFINITY)
#define assert_at_most(value, high) assert_between(value, -INFINITY, high)

// Fails the running test unless low <= value <= high.
void check_between(double value, double low, double high, const char *text, const char *file,
                   int line);

// For sorting floats, the least first.
int check_order_floats(const void *a, const void *b);

// How many cases to try: `full` under `scripts/test --full`, else `quick`.
int check_cases(int quick, int full);

// Defines a case that says why it is skipped, in place of one that cannot run on Windows.
#define NEEDS_LINUX(test, reason)                                                                  \
    static void test(void **state) {                                                               \
        (void)state;                                                                               \
        print_message("%s needs Linux: %s\n", #test, reason);                                      \
        skip();                                                                                    \
    }

// Skips the rest of a case on Windows.
#ifdef _WIN32
#define skip_on_windows(reason) (print_message("%s needs Linux: %s\n", __func__, reason), skip())
#else
#define skip_on_windows(reason) ((void)0)
#endif
#define WINE_HIDES_LINKS "Wine shows a link as what it leads to"
