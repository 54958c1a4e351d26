// Copying and releasing by state tables. state_hash.c has the hash.
#include "base/state.h"

#include <string.h>

static size_t item_size(const StateMember *member) {
    return member->type ? member->type->size : member->item_size;
}

static char *pointer_at(const void *address) {
    char *pointer;
    memcpy(&pointer, address, sizeof pointer);
    return pointer;
}

char *state_items(const StateMember *member, const void *value, int *count) {
    const char *at = (const char *)value + member->offset;
    if (member->kind == STATE_KIND_STRUCT) {
        *count = (int)(member->size / member->type->size);
        return (char *)at;
    }
    char *items = pointer_at(at);
    *count = items != NULL;
    if (items && member->kind == STATE_KIND_LIST)
        memcpy(count, at + offsetof(AnyArray, count), sizeof *count);
    else if (items && member->count_offset)
        memcpy(count, (const char *)value + member->count_offset, sizeof *count);
    return items;
}

static bool is_owner(const StateMember *member) {
    return member->kind == STATE_KIND_LIST || member->kind == STATE_KIND_OWNED;
}

// A member, at any depth of a struct, for which copying the bytes is not enough.
typedef struct Special {
    const StateMember *member;
    size_t holder; // the offset of the struct that it is a member of
} Special;

typedef ARRAY(Special) Specials;

// Those of one type. A unit has hundreds of members and one that is special, so they are looked
// for once.
typedef struct Plan {
    const StateType *type;
    int first, count;
} Plan;

// A block that an OWNED member points to, and its copy.
typedef struct Twin {
    const char *original;
    char *copy;
    size_t size;
} Twin;

typedef struct Copier {
    ARRAY(Plan) plans;
    Specials specials;
    ARRAY(Twin) twins;
    ARRAY(char *) links; // the addresses of those in the copy, which still point into the original
} Copier;

static void find_specials(const StateType *type, size_t holder, Specials *specials) {
    for (const StateMember *member = type->members; member < type->members + type->member_count;
         member++) {
        if (is_owner(member) || member->kind == STATE_KIND_LINK ||
            member->role == STATE_ROLE_UNCOPIED)
            array_push(specials, (Special){member, holder});
        else if (member->kind == STATE_KIND_STRUCT)
            for (size_t at = 0; at < member->size; at += member->type->size)
                find_specials(member->type, holder + member->offset + at, specials);
    }
}

static Plan plan_for(Copier *copier, const StateType *type) {
    for (int i = 0; i < copier->plans.count; i++)
        if (copier->plans.items[i].type == type) return copier->plans.items[i];
    Plan plan = {type, copier->specials.count, 0};
    if (type) find_specials(type, 0, &copier->specials);
    plan.count = copier->specials.count - plan.first;
    array_push(&copier->plans, plan);
    return plan;
}

static void copy_owned(Copier *copier, const StateMember *member, const char *from, char *to);

// Copies `count` items into a new block, whose address goes in `slot`. Nothing that can fail comes
// between taking their bytes and emptying the members that point at the original's memory.
static void copy_block(Copier *copier, const StateType *type, size_t size, const char *from,
                       int count, void *slot, bool is_list) {
    Plan plan = plan_for(copier, type);
    char *to = memory_require(malloc((size_t)maxi(count, 1) * size));
    memcpy(to, from, (size_t)count * size);
    for (int i = 0; i < count; i++)
        for (int k = plan.first; k < plan.first + plan.count; k++) {
            Special special = copier->specials.items[k];
            if (special.member->kind != STATE_KIND_LINK)
                memset(to + (size_t)i * size + special.holder + special.member->offset, 0,
                       special.member->size);
        }
    if (is_list)
        memcpy(slot, &(AnyArray){to, count, count}, sizeof(AnyArray));
    else
        memcpy(slot, &to, sizeof to);
    if (!is_list) array_push(&copier->twins, (Twin){from, to, (size_t)count * size});
    for (int i = 0; i < count; i++)
        for (int k = plan.first; k < plan.first + plan.count; k++) {
            Special special = copier->specials.items[k];
            size_t holder = (size_t)i * size + special.holder;
            if (special.member->kind == STATE_KIND_LINK)
                array_push(&copier->links, to + holder + special.member->offset);
            else if (special.member->role != STATE_ROLE_UNCOPIED)
                copy_owned(copier, special.member, from + holder, to + holder);
        }
}

static void copy_owned(Copier *copier, const StateMember *member, const char *from, char *to) {
    int count;
    const char *items = state_items(member, from, &count);
    bool is_list = member->kind == STATE_KIND_LIST;
    if (is_list ? count > 0 : items != NULL)
        copy_block(copier, member->type, item_size(member), items, count, to + member->offset,
                   is_list);
}

static void relink(const Copier *copier, char *link) {
    uintptr_t target = (uintptr_t)pointer_at(link);
    for (int i = 0; target && i < copier->twins.count; i++) {
        Twin twin = copier->twins.items[i];
        if (target - (uintptr_t)twin.original >= twin.size) continue;
        char *moved = twin.copy + (target - (uintptr_t)twin.original);
        memcpy(link, &moved, sizeof moved);
        return;
    }
}

static void copier_free(void *context) {
    Copier *copier = context;
    array_free(&copier->plans);
    array_free(&copier->specials);
    array_free(&copier->twins);
    array_free(&copier->links);
}

void state_copy(const StateType *type, const void *value, void *slot) {
    Copier copier = {0};
    ON_FAILURE(copier_free, &copier);
    copy_block(&copier, type, type->size, value, 1, slot, false);
    for (int i = 0; i < copier.links.count; i++)
        relink(&copier, copier.links.items[i]);
    copier_free(&copier);
}

static bool owns_anything(const StateType *type) {
    if (!type) return false;
    for (const StateMember *member = type->members; member < type->members + type->member_count;
         member++)
        if (is_owner(member) || owns_anything(member->type)) return true;
    return type->release;
}

static size_t owned_size(const StateType *type, const void *value) {
    size_t size = 0;
    for (const StateMember *member = type->members; member < type->members + type->member_count;
         member++) {
        if (member->role == STATE_ROLE_UNCOPIED ||
            (!is_owner(member) && member->kind != STATE_KIND_STRUCT))
            continue;
        int count;
        const char *items = state_items(member, value, &count);
        if (is_owner(member))
            size += (size_t)count * (member->type ? member->type->size : member->item_size);
        if (owns_anything(member->type))
            for (int i = 0; i < count; i++)
                size += owned_size(member->type, items + (size_t)i * member->type->size);
    }
    return size;
}

size_t state_size(const StateType *type, const void *value) {
    return type->size + owned_size(type, value);
}

void state_clear(const StateType *type, void *value) {
    if (type->release) type->release(value);
    for (const StateMember *member = type->members; member < type->members + type->member_count;
         member++) {
        if (!is_owner(member) && member->kind != STATE_KIND_STRUCT) continue;
        int count;
        char *items = state_items(member, value, &count);
        if (owns_anything(member->type))
            for (int i = 0; i < count; i++)
                state_clear(member->type, items + (size_t)i * member->type->size);
        if (!is_owner(member)) continue;
        free(items);
        memset((char *)value + member->offset, 0, member->size);
    }
}

void state_destroy(const StateType *type, void *value) {
    if (value) state_clear(type, value);
    free(value);
}
