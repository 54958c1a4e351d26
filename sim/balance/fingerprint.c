#include "sim/balance/fingerprint.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/look.h"
#include "base/words.h"
#include "world/map.h"

#include <string.h>

enum { LARGEST_FILE_MB = 512 };

typedef struct Walk {
    Fingerprint print;
    ARRAY(const void *) seen;
    int scenery; // above 0 within a map, whose solids may follow from its looks
} Walk;

static void add_number(Walk *walk, uint64_t number) {
    walk->print.fight = hash_number(walk->print.fight, number);
}

static void add_bytes(Walk *walk, const void *bytes, size_t size) {
    walk->print.fight = hash_bytes(hash_number(walk->print.fight, size), bytes, size);
}

static void add_text(Walk *walk, const char *text) {
    add_bytes(walk, text, text ? strlen(text) : 0);
}

// One that cannot be read now was read by the loader, so its path at least tells it from others.
static void add_file(Walk *walk, const char *path) {
    Errors errors = {0};
    size_t size;
    const char *bytes =
        path && *path ? file_read(path, LARGEST_FILE_MB, &size, &errors.arena, &errors) : NULL;
    if (bytes)
        add_bytes(walk, bytes, size);
    else
        add_text(walk, path);
    errors_free(&errors);
}

static void add_fields(Walk *walk, const Schema *schema, const char *def);

static void add_link(Walk *walk, const Schema *kind, const DefInfo *def) {
    int index = 0;
    while (index < walk->seen.count && walk->seen.items[index] != def)
        index++;
    add_number(walk, def ? (uint64_t)index + 1 : 0);
    if (!def || index < walk->seen.count) return;
    array_push(&walk->seen, def);
    if (kind->folder) add_text(walk, def->id);
    walk->scenery += kind == &map_schema;
    add_fields(walk, kind, (const char *)def);
    walk->scenery -= kind == &map_schema;
}

static void add_value(Walk *walk, const Field *field, const char *value) {
    const void *const *pointer = (const void *const *)value;
    switch (field->type) {
    case FIELD_TEXT:
    case FIELD_NAME:
        add_text(walk, *pointer);
        break;
    case FIELD_FILE:
        add_file(walk, *pointer);
        break;
    case FIELD_REF:
        add_link(walk, field->schema, *pointer);
        break;
    case FIELD_BLOCK:
        add_fields(walk, field->schema, value);
        break;
    case FIELD_OPTIONAL:
        add_number(walk, *pointer != NULL);
        if (*pointer) add_fields(walk, field->schema, *pointer);
        break;
    default:
        add_bytes(walk, value, field_size(field));
    }
}

static bool is_for_show(const Walk *walk, const Schema *schema, const Field *field) {
    static const char *const card[] = {"name", "about", "faction", NULL};
    if (field->type == FIELD_TEXT) return schema->folder && words_index(field->name, card) >= 0;
    return !walk->scenery &&
           (field->inert || field->type == FIELD_COLOR || field->schema == &piece_schema);
}

static void add_fields(Walk *walk, const Schema *schema, const char *def) {
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        AnyList list = {(char *)def + field->offset, field_is_given(field, def)};
        if (field->type == FIELD_INT && !strcmp(field->name, "cost"))
            walk->print.prices = hash_bytes(walk->print.prices, list.items, sizeof(int));
        if (is_for_show(walk, schema, field)) continue;
        if (field->most) memcpy(&list, list.items, sizeof list);
        add_number(walk, 2 * (uint64_t)list.count + field_is_none(field, def));
        for (int i = 0; i < list.count; i++)
            add_value(walk, field, list.items + (size_t)i * field_size(field));
    }
}

Fingerprint fingerprint_of(const Schema *schema, const void *def) {
    Walk walk = {.print = {HASH_START, HASH_START}};
    add_fields(&walk, schema, def);
    array_free(&walk.seen);
    return walk.print;
}
