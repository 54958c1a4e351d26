#include "base/memory.h"

#include <stdio.h>

enum { ARENA_BLOCK_SLOTS = 1024 };

typedef struct ArenaBlock {
    struct ArenaBlock *next;
    size_t used, capacity; // in slots
    max_align_t slots[];
} ArenaBlock;

static void *must_have(void *memory) {
    if (memory) return memory;
    fputs("fracas: out of memory\n", stderr);
    exit(1);
}

void *memory_alloc(size_t count, size_t size) {
    return must_have(calloc(count ? count : 1, size));
}

void *memory_grow(void *items, int *capacity, int wanted, size_t size) {
    *capacity = wanted > 2 * *capacity ? wanted + 8 : 2 * *capacity;
    return must_have(realloc(items, (size_t)*capacity * size));
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    size_t slots = (count * size + sizeof(max_align_t) - 1) / sizeof(max_align_t);
    ArenaBlock *block = arena->blocks;
    if (!block || block->used + slots > block->capacity) {
        size_t capacity = slots > ARENA_BLOCK_SLOTS ? slots : ARENA_BLOCK_SLOTS;
        block = memory_alloc(1, sizeof *block + capacity * sizeof(max_align_t));
        block->next = arena->blocks;
        block->capacity = capacity;
        arena->blocks = block;
    }
    block->used += slots;
    arena->bytes += slots * sizeof(max_align_t);
    return block->slots + block->used - slots;
}

char *arena_vprintf(Arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = arena_alloc(arena, size, 1);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(Arena *arena) {
    while (arena->blocks) {
        ArenaBlock *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    arena->bytes = 0;
}
