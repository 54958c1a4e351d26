#include "base/from_json.h"

#include "base/plain.h"
#include "base/to_json.h"

#include <stdbool.h>

int64_t from_json_weight(const char *text, size_t size) {
    int64_t weight = 0;
    bool quoted = false;
    for (size_t at = 0; at < size; at++) {
        quoted ^= text[at] == '"';
        if (quoted)
            at += text[at] == '\\';
        else
            weight += text[at] == '{' ? 3 : text[at] == '[' || text[at] == ',';
    }
    return weight;
}

static bool is_plain(const char *text, Arena *arena) {
    const char *rest = text;
    while (*rest >= ' ' && *rest <= '~')
        rest++;
    return !*rest || !plain_lines(arena_printf(arena, "%s", text));
}

static bool holds_only_plain(json_t *value, Arena *arena) {
    const char *key;
    json_t *item;
    size_t i;
    json_object_foreach(value, key, item) {
        if (!is_plain(key, arena) || !holds_only_plain(item, arena)) return false;
    }
    json_array_foreach(value, i, item) {
        if (!holds_only_plain(item, arena)) return false;
    }
    return !json_is_string(value) || is_plain(json_string_value(value), arena);
}

static json_t *plain_copy(json_t *value, Arena *arena) {
    if (json_is_string(value)) return to_json_text(json_string_value(value));
    if (!json_is_object(value) && !json_is_array(value)) return json_incref(value);
    json_t *copy = json_is_object(value) ? json_object() : json_array(), *item;
    const char *key;
    size_t i;
    json_object_foreach(value, key, item)
        json_object_set_new(copy, plain_text(arena, key), plain_copy(item, arena));
    json_array_foreach(value, i, item) json_array_append_new(copy, plain_copy(item, arena));
    return copy;
}

json_t *from_json_plain(json_t *value) {
    Arena arena = {0};
    json_t *plain =
        holds_only_plain(value, &arena) ? json_incref(value) : plain_copy(value, &arena);
    json_decref(value);
    arena_free(&arena);
    return plain;
}
