#include "base/memory.h"

#include "system/thread.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

enum { ARENA_BLOCK_SLOTS = 2048 };

// A max_align_t is twice as large as its alignment, and most of what a YAML file holds is small.
typedef struct Slot {
    _Alignas(max_align_t) char first;
} Slot;

typedef struct ArenaBlock {
    struct ArenaBlock *next;
    size_t used, capacity; // in slots
    Slot slots[];
} ArenaBlock;

// A guard is a link in the chain of undos, and the only kind with no function.
typedef struct Guard {
    MemoryUndo link;
    jmp_buf way_out;
} Guard;

static THREAD_LOCAL MemoryUndo *innermost;
static THREAD_LOCAL const char *last_failure;
static void (*last_resort)(const char *cause);

void memory_undo_push(MemoryUndo *undo) {
    undo->outer = innermost;
    innermost = undo;
}

void memory_undo_pop(MemoryUndo *undo) {
    innermost = undo->outer;
}

void memory_undo_block(void *address_of_pointer) {
    void *block;
    memcpy(&block, address_of_pointer, sizeof block);
    free(block);
}

void memory_undo_arena(void *arena) {
    arena_free(arena);
}

bool memory_guard(void (*work)(void *), void *context) {
    // On Windows a thread's first use of such a variable takes memory, or ends the process.
    if (!last_failure) last_failure = "";
    Guard guard;
    guard.link.undo = NULL;
    memory_undo_push(&guard.link);
    if (setjmp(guard.way_out)) return false;
    work(context);
    memory_undo_pop(&guard.link);
    return true;
}

const char *memory_failure(void) {
    return last_failure;
}

bool memory_is_guarded(void) {
    const MemoryUndo *link = innermost;
    while (link && link->undo)
        link = link->outer;
    return link;
}

void memory_fail(const char *cause) {
    if (!memory_is_guarded()) {
        if (last_resort) last_resort(cause);
        __builtin_trap();
    }
    for (;;) {
        MemoryUndo *link = innermost;
        memory_undo_pop(link);
        last_failure = cause;
        if (!link->undo) longjmp(((Guard *)link)->way_out, 1);
        link->undo(link->argument);
    }
}

void memory_exhausted(void) {
    memory_fail("out of memory");
}

void *memory_require(void *memory) {
    if (!memory) memory_exhausted();
    return memory;
}

void memory_set_last_resort(void (*end_program)(const char *cause)) {
    last_resort = end_program;
}

void *memory_alloc(size_t count, size_t size) {
    return memory_require(calloc(count ? count : 1, size));
}

void *memory_grow(void *items, int *capacity, int wanted, size_t size) {
    int room = wanted > 2 * *capacity ? wanted + 8 : 2 * *capacity;
    void *moved = memory_require(realloc(items, (size_t)room * size));
    *capacity = room;
    return moved;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    size_t slots = (count * size + sizeof(Slot) - 1) / sizeof(Slot);
    ArenaBlock *block = arena->blocks;
    if (!block || block->used + slots > block->capacity) {
        size_t capacity = slots > ARENA_BLOCK_SLOTS ? slots : ARENA_BLOCK_SLOTS;
        block = memory_alloc(1, sizeof *block + capacity * sizeof(Slot));
        block->next = arena->blocks;
        block->capacity = capacity;
        arena->blocks = block;
    }
    block->used += slots;
    arena->bytes += slots * sizeof(Slot);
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
