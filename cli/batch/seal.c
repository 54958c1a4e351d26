#include "cli/batch/seal.h"

#include "base/from_json.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/to_json.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define KEY "checksum"
#define OPENING ", \"" KEY "\": \""
#define CLOSING "\"}"

enum { OPENING_BYTES = sizeof OPENING - 1, DIGITS = 16 };
enum { SEAL_BYTES = OPENING_BYTES + DIGITS + sizeof CLOSING - 1 };

static void spell(char seal[SEAL_BYTES + 1], const char *body, size_t size) {
    snprintf(seal, SEAL_BYTES + 1, OPENING "%016" PRIx64 CLOSING,
             hash_bytes(HASH_START, body, size));
}

char *seal_text(const json_t *object) {
    char *plain = memory_require(json_dumps(object, TO_JSON_DIGITS));
    size_t body = strlen(plain) - strlen("}");
    char *line = memcpy(memory_alloc(body + SEAL_BYTES + 1, 1), plain, body);
    spell(line + body, plain, body);
    free(plain);
    return line;
}

Seal seal_check(const char *line, size_t size) {
    if (size < SEAL_BYTES) return SEAL_NONE;
    const char *found = line + size - SEAL_BYTES;
    char right[SEAL_BYTES + 1];
    spell(right, line, size - SEAL_BYTES);
    if (!memcmp(found, right, SEAL_BYTES)) return SEAL_WHOLE;
    bool has_key = !memcmp(found, right, OPENING_BYTES);
    bool has_digits = !memcmp(found + OPENING_BYTES, right + OPENING_BYTES, DIGITS);
    return has_key || has_digits ? SEAL_BROKEN : SEAL_NONE;
}

json_t *seal_open(const char *line, size_t size) {
    json_t *object = from_json_plain(json_loadb(line, size, 0, NULL));
    json_object_del(object, KEY);
    return object;
}

bool seal_resembles(const char *text, size_t size, const char *whole) {
    size_t body = strlen(whole) - SEAL_BYTES;
    return size >= body + SEAL_BYTES &&
           (!memcmp(text, whole, body) || !memcmp(text + body, whole + body, SEAL_BYTES));
}
