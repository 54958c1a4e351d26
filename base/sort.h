// Sorting. qsort leaves equal items in an order that varies between C libraries.
#pragma once

#include <stddef.h>

// Below zero if `a` comes before `b`, above zero if after, and else zero.
typedef int SortOrder(const void *a, const void *b);

// Of items that are `const char *`, by their bytes.
SortOrder sort_by_text;

// Equal items keep their order. If memory runs out, all are as they were.
void sort_items(void *items, int count, size_t size, SortOrder *order);

// For anything with `items` and a `count`, such as an ARRAY.
#define array_sort(array, order)                                                                   \
    sort_items((array)->items, (array)->count, sizeof *(array)->items, order)
