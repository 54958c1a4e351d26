#include "lib/handles.h"

#include "lib/call.h"

#include <stdatomic.h>

// An id is a serial number, then the kind in one bit, then its slot.
enum { SLOT_BITS = 20, SLOT_COUNT = 1 << SLOT_BITS };

typedef struct Slot {
    _Atomic uint64_t id; // 0 while it is free
    _Atomic(void *) object;
} Slot;

// There is no lock, since a fork could inherit one held. The lowest free slot is taken, so the
// pages of the rest are never touched and cost nothing.
static Slot slots[SLOT_COUNT];
static _Atomic uint64_t serials;

uint64_t handles_open(HandleKind kind, void *object, Errors *errors) {
    uint64_t stem = ((atomic_fetch_add(&serials, 1) + 1) << 1 | kind) << SLOT_BITS;
    for (uint64_t i = 0; i < SLOT_COUNT; i++) {
        uint64_t vacant = 0;
        if (slots[i].id || !atomic_compare_exchange_strong(&slots[i].id, &vacant, stem | i))
            continue;
        slots[i].object = object;
        return stem | i;
    }
    errors_add(errors, "%d battles and catalogs are open, which is the limit", SLOT_COUNT);
    return 0;
}

static void *refuse(HandleKind kind, uint64_t id) {
    call_refuse("there is no such %s: %s", kind == HANDLE_BATTLE ? "battle" : "catalog",
                id ? "it was destroyed, or never made" : "the handle is null");
    return NULL;
}

void *handles_find(HandleKind kind, uint64_t id) {
    const Slot *slot = &slots[id % SLOT_COUNT];
    bool live = id && (id >> SLOT_BITS & 1) == kind && slot->id == id;
    return live ? slot->object : refuse(kind, id);
}

void *handles_close(HandleKind kind, uint64_t id) {
    void *object = handles_find(kind, id);
    if (!object) return NULL;
    Slot *slot = &slots[id % SLOT_COUNT];
    // Of two threads that close it at once, one is refused.
    if (!atomic_compare_exchange_strong(&slot->object, &object, NULL)) return refuse(kind, id);
    slot->id = 0;
    return object;
}
