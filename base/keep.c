#include "base/keep.h"

#include "base/hash.h"
#include "system/disk.h"

#include <stdatomic.h>
#include <string.h>

enum { MOST_KEPT = 1024, MOST_KEPT_MB = 384 };

// There is no lock, since a fork could inherit one held.
static struct {
    _Atomic uint64_t stamp; // only a hint
    _Atomic(Kept *) kept;
} slots[MOST_KEPT];
static _Atomic size_t kept_bytes;

uint64_t keep_stamp(const char *name, const char *path) {
    DiskStatus status = disk_status(path);
    const uint64_t facts[] = {status.identity, status.size, status.modified_ns};
    return hash_bytes(hash_bytes(HASH_START, name, strlen(name)), facts, sizeof facts);
}

void keep_release(void *kept) {
    if (kept) arena_free(&((Kept *)kept)->arena);
    free(kept);
}

static Kept *swap(int slot, Kept *kept) {
    if (kept) kept_bytes += kept->arena.bytes;
    Kept *ousted = atomic_exchange(&slots[slot].kept, kept);
    if (ousted) kept_bytes -= ousted->arena.bytes;
    return ousted;
}

void keep_forget(void) {
    for (int i = 0; i < MOST_KEPT; i++)
        keep_release(swap(i, NULL));
}

bool keep_has_room(size_t bytes, int most_mb) {
    return kept_bytes + bytes <= (size_t)most_mb << 20;
}

void keep_put(Kept *kept) {
    int slot = 0;
    while (slot < MOST_KEPT && slots[slot].kept)
        slot++;
    if (slot == MOST_KEPT || !keep_has_room(kept->arena.bytes, MOST_KEPT_MB)) {
        keep_forget();
        slot = 0;
    }
    slots[slot].stamp = kept->stamp;
    keep_release(swap(slot, kept));
}

Kept *keep_take(uint64_t stamp) {
    for (int i = 0; i < MOST_KEPT; i++) {
        Kept *kept = slots[i].stamp == stamp ? swap(i, NULL) : NULL;
        if (kept && kept->stamp == stamp) return kept;
        keep_release(kept);
    }
    return NULL;
}
