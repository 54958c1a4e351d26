#include "base/sort.h"

#include "base/memory.h"

#include <string.h>

// `spare` has room for the first half.
static void merge_sort(char *items, size_t count, size_t size, SortOrder *order, char *spare) {
    if (count < 2) return;
    size_t half = count / 2;
    char *right = items + half * size, *end = items + count * size;
    merge_sort(items, half, size, order, spare);
    merge_sort(right, count - half, size, order, spare);
    if (order(right - size, right) <= 0) return;
    char *left = memcpy(spare, items, half * size), *left_end = left + half * size;
    for (; left < left_end && right < end; items += size) {
        char **next = order(left, right) <= 0 ? &left : &right;
        memcpy(items, *next, size);
        *next += size;
    }
    memcpy(items, left, (size_t)(left_end - left));
}

void sort_items(void *items, int count, size_t size, SortOrder *order) {
    if (count < 2) return;
    char *spare = memory_alloc((size_t)count / 2, size);
    FREE_ON_FAILURE(spare);
    merge_sort(items, (size_t)count, size, order, spare);
    free(spare);
}

int sort_by_text(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}
