// Allocation, growing arrays and arenas. Running out of memory ends the process with a message.
#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// `count` zeroed items; release them with free().
void *memory_alloc(size_t count, size_t size);
#define NEW(Type, count) ((Type *)memory_alloc((size_t)(count), sizeof(Type)))

// A growing array; zero is empty. Set `count` to 0 to clear it and keep its memory.
#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count;                                                                                 \
        int capacity;                                                                              \
    }

#define array_reserve(array, wanted)                                                               \
    ((wanted) > (array)->capacity                                                                  \
         ? (void)((array)->items = memory_grow((array)->items, &(array)->capacity, wanted,         \
                                               sizeof *(array)->items))                            \
         : (void)0)
#define array_push(array, ...)                                                                     \
    (array_reserve(array, (array)->count + 1), (array)->items[(array)->count] = (__VA_ARGS__),     \
     (void)(array)->count++)
#define array_free(array)                                                                          \
    (free((array)->items), (array)->items = NULL, (void)((array)->count = (array)->capacity = 0))

// `items` moved to a block with room for `wanted` or more.
void *memory_grow(void *items, int *capacity, int wanted, size_t size);

// Many allocations that are released together; zero is empty.
typedef struct Arena {
    struct ArenaBlock *blocks;
    size_t bytes; // handed out so far
} Arena;

// `count` zeroed items that live as long as the arena.
void *arena_alloc(Arena *arena, size_t count, size_t size);
#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, (size_t)(count), sizeof(Type)))

// Formatted text that lives as long as the arena.
char *arena_printf(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));
char *arena_vprintf(Arena *arena, const char *format, va_list arguments);

// Releases everything in the arena and leaves it empty.
void arena_free(Arena *arena);
