// State tables. One table for each struct that a battle changes drives its copying, its hash and
// its release, as a field table does for a definition:
//
//   STATE_TYPE(seat_state, Seat, STATE_VALUES(Seat, joint, width),
//              STATE_DEF(Seat, def, seat_schema));
//
// A table names every member of its struct, and tests/sim/test_state.c fails for one left out.
#pragma once

#include "base/schema.h"

#include <stdint.h>

typedef enum StateKind {
    STATE_KIND_BYTES,  // integers, enums and bools, with no padding among them
    STATE_KIND_FLOATS, // any NAN counts as any other
    STATE_KIND_STRUCT, // one, or an array
    STATE_KIND_LIST,   // an ARRAY
    STATE_KIND_OWNED,  // a pointer to structs of its own, or NULL
    STATE_KIND_LINK,   // a pointer into what an OWNED member owns, or NULL
    STATE_KIND_DEF,    // a pointer to a constant definition, which copies share, or NULL
    STATE_KIND_TEXT,   // a constant string, or NULL
} StateKind;

typedef enum StateRole {
    STATE_ROLE_HASHED,
    STATE_ROLE_UNHASHED, // copied; it follows from the rest, or is a record that changes nothing
    STATE_ROLE_UNCOPIED, // zero in a copy: working memory, or what belongs to one battle alone
} StateRole;

typedef struct StateType StateType;

typedef struct StateMember {
    const char *name;
    size_t offset, size;
    StateKind kind;
    StateRole role;
    const StateType *type; // of a STRUCT, and of the items of a LIST or an OWNED; NULL for numbers
    size_t item_size;      // where there is no `type`
    size_t count_offset;   // of the int that counts an OWNED's items; 0 if there is one
    const Schema *schema;  // of a DEF
} StateMember;

struct StateType {
    const char *name;
    size_t size;
    const StateMember *members;
    int member_count;
    void (*clear_padding)(void *value); // NULL where the compiler cannot say where that is
    void (*release)(void *value);       // optional: frees what UNCOPIED members own, but for lists
};

// Sets the pointer at `slot` to a new value that shares nothing that changes with `value`. If
// memory runs out, the pointer is as it was or has a part of the copy, to be destroyed.
void state_copy(const StateType *type, const void *value, void *slot);

// `hash` carried on over the hashed members. It is the same for any compiler, and any addresses,
// and needs no memory.
uint64_t state_hash(uint64_t hash, const StateType *type, const void *value);

// The same over a definition's own numbers and choices. It leaves out what cannot change a fight,
// such as names and looks, and the definitions that it links to.
uint64_t state_hash_def(uint64_t hash, const Schema *schema, const void *def);

// The bytes that a copy of a value takes.
size_t state_size(const StateType *type, const void *value);

// Releases what a value owns, and empties those members.
void state_clear(const StateType *type, void *value);

// Releases a value from NEW or state_copy, with what it owns. It may be NULL.
void state_destroy(const StateType *type, void *value);

// The untyped view of an ARRAY.
typedef ARRAY(char) AnyArray;

// The items of a STRUCT, LIST or OWNED member of `value`, and how many there are.
char *state_items(const StateMember *member, const void *value, int *count);

// Defines the StateType `name` for a struct, from the rows below.
#define STATE_TYPE(name, Struct, ...) STATE_TYPE_RELEASING(name, Struct, NULL, __VA_ARGS__)
#define STATE_TYPE_RELEASING(name, Struct, release, ...)                                           \
    STATE_PADDING(name, Struct)                                                                    \
    static const StateMember name##_members[] = {__VA_ARGS__};                                     \
    const StateType name = {                                                                       \
        #Struct, sizeof(Struct), name##_members, COUNT_OF(name##_members), STATE_PADDING_OF(name), \
        release}

// Up to 8 members that hold neither pointers nor padding.
#define STATE_VALUES(Struct, ...) STATE_EACH(STATE_VALUE, Struct, __VA_ARGS__)
// Up to 8 members of any type, with nothing for the table to release.
#define STATE_UNHASHED(Struct, ...) STATE_EACH(STATE_UNHASHED_VALUE, Struct, __VA_ARGS__)
#define STATE_UNCOPIED(Struct, ...) STATE_EACH(STATE_UNCOPIED_VALUE, Struct, __VA_ARGS__)

// One member of each other kind. A `table` is the address of a StateType, and may be NULL in a
// list whose items own nothing and are values or unhashed. A `.role` may follow it.
#define STATE_STRUCT(Struct, member, ...)                                                          \
    { STATE_ROW(Struct, member, STATE_KIND_STRUCT), .type = __VA_ARGS__ }
#define STATE_LIST(Struct, member, ...)                                                            \
    {                                                                                              \
        STATE_ROW(Struct, member, STATE_KIND_LIST),                                                \
            .item_size = sizeof *((Struct *)0)->member.items, .type = __VA_ARGS__                  \
    }
#define STATE_OWNED(Struct, member, table)                                                         \
    { STATE_ROW(Struct, member, STATE_KIND_OWNED), .type = table }
#define STATE_OWNED_MANY(Struct, member, count, ...)                                               \
    {                                                                                              \
        STATE_ROW(Struct, member, STATE_KIND_OWNED), .item_size = sizeof *((Struct *)0)->member,   \
                                                     .count_offset = offsetof(Struct, count),      \
                                                     .type = __VA_ARGS__                           \
    }
#define STATE_LINK(Struct, member)                                                                 \
    { STATE_ROW(Struct, member, STATE_KIND_LINK) }
#define STATE_DEF(Struct, member, kind)                                                            \
    { STATE_ROW(Struct, member, STATE_KIND_DEF), .schema = &(kind) }
#define STATE_TEXT(Struct, member)                                                                 \
    { STATE_ROW(Struct, member, STATE_KIND_TEXT) }

// The parts of those macros.
#define STATE_ROW(S, m, how)                                                                       \
    .name = #m, .offset = offsetof(S, m), .size = sizeof(((S *)0)->m), .kind = how
#define STATE_VALUE(S, m)                                                                          \
    { STATE_ROW(S, m, STATE_KIND_OF(&((S *)0)->m)) }
#define STATE_UNHASHED_VALUE(S, m)                                                                 \
    { STATE_ROW(S, m, STATE_KIND_BYTES), .role = STATE_ROLE_UNHASHED }
#define STATE_UNCOPIED_VALUE(S, m)                                                                 \
    { STATE_ROW(S, m, STATE_KIND_BYTES), .role = STATE_ROLE_UNCOPIED }
// clang-format off
#define STATE_KIND_OF(address) _Generic(address, default: STATE_KIND_BYTES,                        \
    float *: STATE_KIND_FLOATS, float (*)[]: STATE_KIND_FLOATS, Vec2 *: STATE_KIND_FLOATS,         \
    Vec3 *: STATE_KIND_FLOATS, Vec3 (*)[]: STATE_KIND_FLOATS, Quat *: STATE_KIND_FLOATS,           \
    Pose *: STATE_KIND_FLOATS)
// clang-format on
#define STATE_EACH(row, S, ...)                                                                    \
    STATE_NINTH(__VA_ARGS__, 8, 7, 6, 5, 4, 3, 2, 1, 0)(row, S, __VA_ARGS__)
#define STATE_NINTH(a, b, c, d, e, f, g, h, count, ...) STATE_EACH_##count
#define STATE_EACH_1(row, S, m) row(S, m)
#define STATE_EACH_2(row, S, m, ...) row(S, m), STATE_EACH_1(row, S, __VA_ARGS__)
#define STATE_EACH_3(row, S, m, ...) row(S, m), STATE_EACH_2(row, S, __VA_ARGS__)
#define STATE_EACH_4(row, S, m, ...) row(S, m), STATE_EACH_3(row, S, __VA_ARGS__)
#define STATE_EACH_5(row, S, m, ...) row(S, m), STATE_EACH_4(row, S, __VA_ARGS__)
#define STATE_EACH_6(row, S, m, ...) row(S, m), STATE_EACH_5(row, S, __VA_ARGS__)
#define STATE_EACH_7(row, S, m, ...) row(S, m), STATE_EACH_6(row, S, __VA_ARGS__)
#define STATE_EACH_8(row, S, m, ...) row(S, m), STATE_EACH_7(row, S, __VA_ARGS__)

// Outside a union, GCC 12 loses its place after a large array.
#if __has_builtin(__builtin_clear_padding)
#define STATE_PADDING(name, Struct)                                                                \
    static void name##_padding(void *value) {                                                      \
        __builtin_clear_padding((union { Struct whole; } *)value);                                 \
    }
#define STATE_PADDING_OF(name) name##_padding
#else
#define STATE_PADDING(name, Struct)
#define STATE_PADDING_OF(name) NULL
#endif
