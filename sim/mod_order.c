// How mods stand to each other: requirements, and ids that two of them define.
#include "base/files.h"
#include "base/mod.h"
#include "base/sort.h"
#include "sim/data_folder.h"
#include "sim/mod_files.h"

#include <string.h>

typedef enum Visit { UNVISITED, VISITING, VISITED } Visit;

typedef struct Order {
    Mods mods;
    Visit *visits;
    bool *builds_on; // [a * count + b]: a requires b, directly or not
    int *sorted, count;
    Arena *arena;
    Errors *errors;
} Order;

static void place(Order *order, int index) {
    const Mod *mod = &order->mods.items[index];
    bool *builds_on = order->builds_on + index * order->mods.count;
    order->visits[index] = VISITING;
    for (int i = 0; i < mod->needs.count; i++) {
        const char *lack = mods_lack(order->mods, mod->needs.items[i], order->arena);
        if (lack) errors_warn(order->errors, mod->manifest, "%s %s", mod->name, lack);
        const Mod *needed = mods_find(order->mods, mod->needs.items[i], order->arena);
        if (!needed) continue;
        int other = (int)(needed - order->mods.items);
        if (order->visits[other] == VISITING)
            errors_warn(order->errors, mod->manifest,
                        "requiring '%s' makes a loop, so that one is loaded after this",
                        needed->name);
        if (order->visits[other] == UNVISITED) place(order, other);
        builds_on[other] = true;
        for (int k = 0; k < order->mods.count; k++)
            builds_on[k] |= order->builds_on[other * order->mods.count + k];
    }
    order->visits[index] = VISITED;
    order->sorted[order->count++] = index;
}

typedef struct Claim {
    const char *kind, *id, *path;
    int rank; // its mod's place in the order
} Claim;

static int compare_ids(const Claim *a, const Claim *b) {
    return strcmp(a->kind, b->kind) ? strcmp(a->kind, b->kind) : strcmp(a->id, b->id);
}

static int compare_claims(const void *one, const void *other) {
    const Claim *a = one, *b = other;
    return compare_ids(a, b) ? compare_ids(a, b) : a->rank - b->rank;
}

static void report_clash(Order *order, const Claim *earlier, const Claim *later) {
    int first = order->sorted[earlier->rank], second = order->sorted[later->rank];
    const Mod *loser = &order->mods.items[first], *winner = &order->mods.items[second];
    Arena *arena = order->arena;
    if (order->builds_on[second * order->mods.count + first] ||
        !strcmp(path_whole(arena, loser->folder), path_whole(arena, winner->folder)))
        return;
    if (winner->manifest && !strcmp(mod_id(arena, loser->name), mod_id(arena, winner->name)))
        errors_warn(order->errors, winner->folder,
                    "%s is loaded twice, and this copy wins over %s in %s; keep one",
                    mod_title(winner, arena), mod_title(loser, arena), loser->folder);
    else
        errors_warn(
            order->errors, later->path,
            "'%s' is also defined by %s, and this one wins; rename one, or if that is meant, "
            "put `requires: [%s]` in this mod's mod.yaml",
            later->id, earlier->path, loser->name);
}

static void find_clashes(Order *order) {
    ARRAY(Claim) claims = {0};
    FREE_ON_FAILURE(claims.items);
    for (int rank = 0; rank < order->count; rank++) {
        ModFiles files = mod_files(order->mods.items[order->sorted[rank]].folder, order->arena);
        for (const ModFile *file = files.items; file < files.items + files.count; file++)
            if (file->role == MOD_DEFINITION || file->role == MOD_SCENE)
                array_push(&claims, (Claim){file->kind, path_id(order->arena, file->name),
                                            file->path, rank});
    }
    array_sort(&claims, compare_claims);
    for (int i = 1; i < claims.count; i++)
        if (!compare_ids(&claims.items[i - 1], &claims.items[i]))
            report_clash(order, &claims.items[i - 1], &claims.items[i]);
    array_free(&claims);
}

void data_folder_arrange(const char **folders, int count, Errors *errors) {
    int mod_count = count - 1;
    if (mod_count > MOD_MOST) return; // the loader refuses them
    Arena arena = {0};
    FREE_ARENA_ON_FAILURE(&arena);
    Mod *mods = ARENA_NEW(&arena, Mod, mod_count);
    const char **given = ARENA_NEW(&arena, const char *, mod_count);
    for (int i = 0; i < mod_count; i++)
        mods[i] = mod_peek(given[i] = folders[i + 1], &arena);
    Order order = {.mods = {mods, mod_count},
                   .visits = ARENA_NEW(&arena, Visit, mod_count),
                   .builds_on = ARENA_NEW(&arena, bool, mod_count *mod_count),
                   .sorted = ARENA_NEW(&arena, int, mod_count),
                   .arena = &arena,
                   .errors = errors};
    for (int i = 0; i < mod_count; i++)
        if (order.visits[i] == UNVISITED) place(&order, i);
    if (mod_count > 1) find_clashes(&order);
    for (int i = 0; i < mod_count; i++)
        folders[i + 1] = given[order.sorted[i]];
    arena_free(&arena);
}
