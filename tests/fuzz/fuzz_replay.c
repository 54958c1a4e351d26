// Reads any bytes as a replay, and plays what is accepted.
#include "base/rng.h"
#include "sim/replay/store.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed);

enum { HEADER_BYTES = 16, GROWTH_BYTES = 64 };

// Where one of the file's blocks starts, with its length before it; 0 if there is none.
static size_t pick_block(const uint8_t *bytes, size_t size, Rng *rng) {
    size_t picked = 0;
    uint32_t length;
    int seen = 0;
    for (size_t at = HEADER_BYTES + sizeof length; at <= size; at += length + sizeof length) {
        memcpy(&length, bytes + at - sizeof length, sizeof length);
        if (length > size - at) break;
        if (rng_below(rng, ++seen) == 0) picked = at;
    }
    return picked;
}

// Changes a block under its compression, since its checksum would stop every other change.
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed) {
    Rng rng = {seed};
    size_t at = rng_below(&rng, 10) ? pick_block(bytes, size, &rng) : 0;
    uint32_t length = 0;
    if (at) memcpy(&length, bytes + at - sizeof length, sizeof length);
    Bytes plain = {0}, packed = {0};
    if (at && !block_unpack(bytes + at, length, &plain)) {
        array_reserve(&plain, plain.count + GROWTH_BYTES);
        plain.count = (int)LLVMFuzzerMutate(plain.items, (size_t)plain.count,
                                            (size_t)plain.count + GROWTH_BYTES);
        packed = block_pack(&plain);
    }
    uint32_t fresh = (uint32_t)packed.count;
    bool fits = fresh && size - length + fresh <= most;
    if (fits) {
        memmove(bytes + at + fresh, bytes + at + length, size - at - length);
        memcpy(bytes + at - sizeof fresh, &fresh, sizeof fresh);
        memcpy(bytes + at, packed.items, fresh);
    }
    array_free(&plain);
    array_free(&packed);
    return fits ? size - length + fresh : LLVMFuzzerMutate(bytes, size, most);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Errors errors = {0};
    Replay *replay = replay_parse("fuzz.replay", bytes, size, &errors);
    if (!replay == !errors.messages.count) abort();
    errors_free(&errors);
    if (!replay) return 0;
    float end = (float)replay_last_tick(replay) * TICK_SECONDS;
    static const float shares[] = {0.51f, 1, 0};
    for (int i = 0; i < COUNT_OF(shares); i++)
        replay_seek(replay, shares[i] * end);
    replay_destroy(replay);
    return 0;
}
