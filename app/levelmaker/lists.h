// Edits of a LIST that earlier versions share: each gives it new items in an arena.
#pragma once

#include "base/memory.h"

#include <string.h>

// A copy of `count` items, with `change` (-1, 0 or 1) more at `index`.
static inline void *list_copy(const void *items, int count, size_t size, int index, int change,
                              Arena *arena) {
    char *copy = arena_alloc(arena, (size_t)count + 1, size);
    for (int i = 0; i < count; i++)
        if (i != index || change >= 0)
            memcpy(copy + (size_t)(i < index ? i : i + change) * size,
                   (const char *)items + (size_t)i * size, size);
    return copy;
}

#define list_resize(list, index, change, arena)                                                    \
    ((list)->items =                                                                               \
         list_copy((list)->items, (list)->count, sizeof *(list)->items, index, change, arena),     \
     (void)((list)->count += (change)))

// After this its items may be changed.
#define list_own(list, arena) list_resize(list, 0, 0, arena)

#define list_remove(list, index, arena) list_resize(list, index, -1, arena)

#define list_insert(list, index, arena, ...)                                                       \
    do {                                                                                           \
        int inserted_at = index;                                                                   \
        list_resize(list, inserted_at, 1, arena);                                                  \
        (list)->items[inserted_at] = (__VA_ARGS__);                                                \
    } while (0)
