#include "base/to_json.h"

#include "base/plain.h"

#include <inttypes.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

json_t *to_json_number(double number) {
    if (!isfinite(number)) return json_null();
    bool whole = number == floor(number) && fabs(number) < 1e15;
    return whole ? json_integer((json_int_t)number) : json_real(number);
}

json_t *to_json_text(const char *text) {
    size_t size = strlen(text) + 1;
    char *plain = malloc(size);
    if (!plain) return NULL;
    plain_lines(memcpy(plain, text, size));
    json_t *string = json_string(plain);
    free(plain);
    return string;
}

void to_json_undo(void *value) {
    json_decref(value);
}

json_t *to_json_hash(uint64_t hash) {
    return json_sprintf("%016" PRIx64, hash);
}
