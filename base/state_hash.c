// The hash of a state. No address and no padding goes into it.
#include "base/hash.h"
#include "base/look.h"
#include "base/state.h"

#include <string.h>

// A battle has at most 512 routes, which are all that links need to tell apart.
enum { REMEMBERED_DEFS = 256, REMEMBERED_BLOCKS = 1024 };

typedef struct KnownDef {
    const void *def;
    const Schema *schema;
    uint64_t hash;
} KnownDef;

typedef struct Hasher {
    uint64_t hash;
    const char *blocks[REMEMBERED_BLOCKS]; // of the OWNED members so far
    int block_count;
    KnownDef defs[REMEMBERED_DEFS];
} Hasher;

// Processors and compilers disagree on the sign of the NAN that a bad sum makes.
static uint64_t hash_floats(uint64_t hash, const char *floats, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t bits;
        memcpy(&bits, floats + at, sizeof bits);
        hash = hash_number(hash, (bits & INT32_MAX) > 0x7f800000 ? UINT32_MAX : bits);
    }
    return hash;
}

static uint64_t hash_values(uint64_t hash, const char *bytes, size_t size) {
    size_t at = 0;
    for (uint32_t word; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        hash = hash_number(hash, word);
    }
    for (; at < size; at++)
        hash = hash_number(hash, (uint8_t)bytes[at]);
    return hash;
}

static uint64_t hash_field(uint64_t hash, const Field *field, const char *value) {
    switch (field->type) {
    case FIELD_BOOL:
    case FIELD_INT:
    case FIELD_ENUM:
        return hash_values(hash, value, field_size(field));
    case FIELD_BLOCK:
        return state_hash_def(hash, field->schema, value);
    case FIELD_OPTIONAL:
        return state_hash_def(hash, field->schema, *(const void *const *)value);
    default:
        return hash_floats(hash, value, (size_t)field_floats(field) * sizeof(float));
    }
}

uint64_t state_hash_def(uint64_t hash, const Schema *schema, const void *def) {
    hash = hash_number(hash, def != NULL);
    for (const Field *field = schema->fields; def && field < schema->fields + schema->field_count;
         field++) {
        if (field->inert || field->type == FIELD_COLOR || field->schema == &piece_schema) continue;
        AnyList list = {(char *)def + field->offset, field_is_given(field, def)};
        if (field->most) memcpy(&list, list.items, sizeof list);
        hash = hash_number(hash, (uint64_t)list.count + field_is_none(field, def));
        for (int i = 0; i < list.count; i++)
            hash = hash_field(hash, field, list.items + (size_t)i * field_size(field));
    }
    return hash;
}

// Which definition a member points to is state. It is told by its numbers, since its address varies
// from run to run, and a unit that is saved under another id fights the same.
static uint64_t identify_def(Hasher *hasher, const Schema *schema, const void *def) {
    if (!def) return 0;
    KnownDef *known = &hasher->defs[hash_number(HASH_START, (uintptr_t)def) % REMEMBERED_DEFS];
    if (known->def != def || known->schema != schema)
        *known = (KnownDef){def, schema, state_hash_def(HASH_START, schema, def)};
    return known->hash;
}

// A link is told by the number of the block that it points to. The tables list that block first.
static uint64_t identify_link(const Hasher *hasher, const char *link) {
    for (int i = 0; link && i < hasher->block_count; i++)
        if (hasher->blocks[i] == link) return (uint64_t)i + 2;
    return link != NULL;
}

static void hash_struct(Hasher *hasher, const StateType *type, const char *value);

static void hash_items(Hasher *hasher, const StateMember *member, const char *value) {
    int count;
    const char *items = state_items(member, value, &count);
    size_t size = (size_t)count * (member->type ? member->type->size : member->item_size);
    if (member->kind != STATE_KIND_STRUCT)
        hasher->hash = hash_number(hasher->hash, (uint64_t)count);
    if (member->kind == STATE_KIND_OWNED && items && hasher->block_count < REMEMBERED_BLOCKS)
        hasher->blocks[hasher->block_count++] = items;
    if (!member->type) hasher->hash = hash_values(hasher->hash, items, size);
    for (size_t at = 0; member->type && at < size; at += member->type->size)
        hash_struct(hasher, member->type, items + at);
}

static void hash_struct(Hasher *hasher, const StateType *type, const char *value) {
    for (const StateMember *member = type->members; member < type->members + type->member_count;
         member++) {
        if (member->role != STATE_ROLE_HASHED) continue;
        const char *at = value + member->offset, *pointer = NULL;
        if (member->kind >= STATE_KIND_LINK) memcpy(&pointer, at, sizeof pointer);
        switch (member->kind) {
        case STATE_KIND_BYTES:
            hasher->hash = hash_values(hasher->hash, at, member->size);
            break;
        case STATE_KIND_FLOATS:
            hasher->hash = hash_floats(hasher->hash, at, member->size);
            break;
        case STATE_KIND_LINK:
            hasher->hash = hash_number(hasher->hash, identify_link(hasher, pointer));
            break;
        case STATE_KIND_DEF:
            hasher->hash = hash_number(hasher->hash, identify_def(hasher, member->schema, pointer));
            break;
        case STATE_KIND_TEXT:
            hasher->hash = hash_values(hasher->hash, pointer, pointer ? strlen(pointer) + 1 : 0);
            break;
        default:
            hash_items(hasher, member, value);
        }
    }
}

uint64_t state_hash(uint64_t hash, const StateType *type, const void *value) {
    Hasher hasher = {.hash = hash};
    hash_struct(&hasher, type, value);
    return hasher.hash;
}
