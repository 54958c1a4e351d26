// Cuts a failing battle down, one value at a time, and saves it.
#include "base/files.h"
#include "base/save.h"
#include "cli/soak/case.h"

#include <string.h>

typedef struct Shrinker {
    const Catalog *catalog;
    const Trial *trial;
    Arena *arena;
    const Node *best;
    Finding *finding;
    int trials_left;
} Shrinker;

// Takes a candidate as the best so far if it loads and fails the same check.
static bool attempt(Shrinker *shrinker, const Node *candidate) {
    Errors errors = {0};
    const BattleDef *def = shrinker->trials_left <= 0
                               ? NULL
                               : library_build(catalog_library(shrinker->catalog), &battle_schema,
                                               candidate, &errors.arena, &errors);
    Finding finding = {0};
    if (def) finding = trial_run(def, candidate, shrinker->trial).finding;
    shrinker->trials_left -= def != NULL;
    errors_free(&errors);
    if (finding.check != shrinker->finding->check) return false;
    shrinker->best = candidate;
    *shrinker->finding = finding;
    return true;
}

// The node that `*index` others of its depth come before, or NULL.
static Node *node_at(const Node *parent, int depth, int *index) {
    for (Node *child = parent->first; child; child = child->next) {
        Node *found = depth ? node_at(child, depth - 1, index) : (*index)-- ? NULL : child;
        if (found) return found;
    }
    return NULL;
}

static bool has_key(const Node *node, const char *key) {
    return node->key && !strcmp(node->key->text, key);
}

// The loader refuses the loss of a definition that is in use, so losing another needs no trial.
static void drop_unused(Shrinker *shrinker) {
    for (int index = 0;;) {
        const Node *carried = node_get(shrinker->best, "definitions");
        const Node *def = carried ? node_at(carried, 1, &(int){index}) : NULL;
        if (!def) return;
        const Node *candidate = node_copy(shrinker->arena, shrinker->best, def);
        bool unused = case_loads(shrinker->catalog, &battle_schema, candidate);
        if (unused) shrinker->best = candidate;
        index = unused ? 0 : index + 1;
    }
}

// Once the battle is over by the time of the failure, every later trial is short.
static void cut_time(Shrinker *shrinker) {
    enum { SPARE_SECONDS = 2 };
    const Node *limit = node_get(shrinker->best, "time_limit");
    int seconds = shrinker->finding->tick / TICKS_PER_SECOND + SPARE_SECONDS;
    if (limit && strtod(limit->text, NULL) <= seconds) return;
    Node *candidate = node_copy(shrinker->arena, shrinker->best, NULL);
    node_printf(shrinker->arena, candidate, "time_limit", "%d", seconds);
    attempt(shrinker, candidate);
}

static bool try_without(Shrinker *shrinker, const Node *node) {
    bool needed = has_key(node, "time_limit") || has_key(node, "extends") ||
                  has_key(node, "seed") || has_key(node, "solver");
    return !needed && attempt(shrinker, node_copy(shrinker->arena, shrinker->best, node));
}

static bool try_half(Shrinker *shrinker, int depth, int index) {
    Node *candidate = node_copy(shrinker->arena, shrinker->best, NULL);
    Node *node = node_at(candidate, depth, &index);
    long half = has_key(node, "count") ? strtol(node->text, NULL, 10) / 2 : 0;
    node->text = arena_printf(shrinker->arena, "%ld", half);
    return half > 1 && attempt(shrinker, candidate);
}

// Drops runs of items from a long list, such as a player's commands, halving their length.
static void thin_out(Shrinker *shrinker, int depth, int index) {
    enum { SHORTEST_RUN = 3 };
    const Node *list = node_at(shrinker->best, depth, &(int){index});
    if (list->kind != NODE_LIST || !list->count || list->first->kind != NODE_MAP) return;
    for (int run = list->count / 2; run >= SHORTEST_RUN; run /= 2)
        for (int end = list->count; end >= run && shrinker->trials_left > 0; end -= run) {
            Node *candidate = node_copy(shrinker->arena, shrinker->best, NULL);
            Node *thinner = node_at(candidate, depth, &(int){index});
            thinner->first = thinner->last = NULL;
            thinner->count = 0;
            int place = 0;
            for (const Node *item = list->first; item; item = item->next, place++)
                if (place < end - run || place >= end) node_append(shrinker->arena, thinner, item);
            if (attempt(shrinker, candidate)) list = thinner;
        }
}

// Large parts go first: the script, whole teams, blocks, and then single changed values.
static bool sweep(Shrinker *shrinker) {
    enum { DEEPEST = 4 };
    const Node *before = shrinker->best;
    for (int depth = 0; depth <= DEEPEST; depth++)
        for (int index = 0; shrinker->trials_left > 0;) {
            const Node *node = node_at(shrinker->best, depth, &(int){index});
            if (!node) break;
            if (try_without(shrinker, node) || try_half(shrinker, depth, index))
                drop_unused(shrinker);
            else
                thin_out(shrinker, depth, index++);
        }
    return shrinker->best != before;
}

const Node *case_shrink(const Catalog *catalog, const Node *battle, const Trial *trial,
                        int most_trials, Finding *finding, Arena *arena) {
    enum { MOST_HANGS = 8 }; // each costs the whole of the trial's patience
    Trial same = *trial;
    same.twice = trial->twice && finding->check >= CHECK_THREADS;
    Shrinker shrinker = {
        catalog, &same,
        arena,   battle,
        finding, finding->check == CHECK_HANG ? mini(most_trials, MOST_HANGS) : most_trials};
    do
        cut_time(&shrinker);
    while (sweep(&shrinker));
    return shrinker.best;
}

static bool save_as_file(const Node *tree, const char *omitted, const char *folder, const char *id,
                         Errors *errors) {
    Arena arena = {0};
    const char *text =
        arena_printf(&arena, "format: %d\n%s", FORMAT_VERSION,
                     node_text(node_copy(&arena, tree, node_get(tree, omitted)), &arena));
    bool saved =
        folder_make(folder, errors) &&
        file_write(arena_printf(&arena, "%s/%s.yaml", folder, id), text, strlen(text), errors);
    arena_free(&arena);
    return saved;
}

bool case_save(const Node *battle, const char *folder, Errors *errors) {
    Arena arena = {0};
    const char *mod = arena_printf(&arena, "%s/mod", folder);
    bool saved =
        save_as_file(battle, "definitions", folder, "battle", errors) && folder_make(mod, errors);
    const Node *carried = node_get(battle, "definitions");
    for (const Node *kind = carried ? carried->first : NULL; kind; kind = kind->next)
        for (const Node *def = kind->first; def && saved; def = def->next)
            saved = save_as_file(def, "id", arena_printf(&arena, "%s/%s", mod, kind->key->text),
                                 node_get(def, "id")->text, errors);
    arena_free(&arena);
    return saved;
}
