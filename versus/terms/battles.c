// The battles that terms make: the field to place on, and each fight.
#include "versus/terms/opened.h"

#include "base/save_named.h"
#include "sim/army_file.h"
#include "versus/terms/plain.h"
#include "versus/terms/stance.h"

#include <limits.h>
#include <string.h>

enum { MOST_PASSES = 8 }; // over a script, each of which takes quadratic time

typedef struct Naming {
    const Catalog *catalog;
    Arena *arena;
} Naming;

static const char *name_link(void *context, const Schema *kind, const DefInfo *def) {
    const Naming *naming = context;
    return def->id && catalog_find(naming->catalog, kind, def->id) == def ? def->id : NULL;
}

static const char *name_file(void *context, const Field *field, const char *path) {
    (void)field;
    const Naming *naming = context;
    return parcel_media_name(naming->catalog, path, naming->arena);
}

Node *terms_tree(const Terms *terms, const Schema *schema, const void *def, Arena *arena) {
    Naming naming = {terms->catalog, arena};
    return save_named(schema, def, (Namer){name_link, name_file, .context = &naming}, arena);
}

// Puts a battle of the terms' definitions through the loader. NULL if it is refused, and then each
// message starts with `context`.
static BattleDef *terms_reread(const Terms *terms, const BattleDef *battle, const char *context,
                               Arena *arena, Errors *errors) {
    Errors found = {0};
    ON_FAILURE(errors_undo, &found);
    Arena *scratch = &found.arena;
    const Node *tree = terms_tree(terms, &battle_schema, battle, scratch);
    BattleDef *def =
        library_build(catalog_library(terms->catalog), &battle_schema, tree, arena, &found);
    if (def) def->info = terms->battle->info;
    // A tree that was never a file has no lines to point at.
    for (int i = 0; i < found.messages.count; i++) {
        const char **message = &found.messages.items[i];
        *message = arena_printf(scratch, "%s:%s", context, *message + strcspn(*message, " "));
    }
    found.warnings.count = 0;
    plain_report(errors, &found);
    errors_free(&found);
    return def;
}

static void *copy_of(const void *items, int count, size_t size, Arena *arena) {
    void *copy = arena_alloc(arena, (size_t)count, size);
    return count ? memcpy(copy, items, (size_t)count * size) : copy;
}

// The battle with these armies, unchecked.
static BattleDef terms_with_armies(const Terms *terms, const Army armies[PLAYERS], Arena *arena) {
    BattleDef def = *terms->battle;
    def.teams.items = copy_of(def.teams.items, def.teams.count, sizeof(TeamDef), arena);
    for (int player = 0; player < PLAYERS; player++) {
        Army army = armies[player];
        def.teams.items[player].units.items =
            copy_of(army.items, army.count, sizeof(PlacementDef), arena);
        def.teams.items[player].units.count = army.count;
    }
    return def;
}

static bool is_missing(const BattleDef *def, Named kind, const char *name, bool any) {
    return name_given(name) && (any || !*name_find(def, kind, name));
}

// Drops the cues that name a unit past the first `units`, or a group or a cue that is gone, or with
// `any` one that is not. Returns whether there were some.
static bool drop_orphans(BattleDef *def, int units, bool any, Arena *arena) {
    bool *lost = ARENA_NEW(arena, bool, def->script.count);
    int before = def->script.count;
    for (int i = 0; i < before; i++) {
        const CueDef *cue = &def->script.items[i];
        lost[i] = (cue->has_unit && cue->unit + cue->count > units) ||
                  (cue->when.has_unit && cue->when.unit >= units) ||
                  is_missing(def, NAMED_GROUP, cue->group, any) ||
                  is_missing(def, NAMED_GROUP, cue->when.group, any) ||
                  is_missing(def, NAMED_CUE, cue->when.cue, any);
    }
    def->script.count = 0;
    for (int i = 0; i < before; i++)
        if (!lost[i]) def->script.items[def->script.count++] = def->script.items[i];
    return def->script.count < before;
}

// Leaves out every cue and objective that names what is not there, and returns how many.
static int drop_all_orphans(BattleDef *def, int placed, int units, Arena *arena) {
    int dropped = def->script.count;
    for (int pass = 0; drop_orphans(def, units, pass >= MOST_PASSES, arena); pass++)
        continue;
    dropped -= def->script.count;
    for (TeamDef *team = def->teams.items; team < def->teams.items + def->teams.count; team++)
        if (team->objective.kind == OBJECTIVE_KILL_UNIT && team->objective.unit >= placed) {
            library_defaults(NULL, &objective_schema, &team->objective, arena);
            dropped++;
        }
    return dropped;
}

// A spawn that faces the enemy may have footing only when there is one to face.
static void drop_strays(BattleDef *def) {
    int before = def->script.count;
    def->script.count = 0;
    for (int i = 0; i < before; i++) {
        const CueDef *cue = &def->script.items[i];
        Vec2 at;
        if (!cue->has_spawn || !isnan(cue->spawn.facing) ||
            !army_strays(def, cue_team(def, cue->team), &cue->spawn, army_half(def->map.def, 0),
                         &at))
            def->script.items[def->script.count++] = *cue;
    }
}

// So may a neutral block, which is then shown facing some way in which it has.
static void find_footing(const BattleDef *def, int team, PlacementDef *block) {
    enum { WAYS = 24 };
    Vec2 at;
    if (!isnan(block->facing)) return;
    for (int way = 0; way < WAYS && army_strays(def, team, block, army_half(def->map.def, 0), &at);
         way++)
        block->facing = 2 * PI * (float)way / WAYS;
}

const BattleDef *terms_clear_field(const Terms *terms, Arena *arena, Errors *errors) {
    Arena scratch = {0};
    FREE_ARENA_ON_FAILURE(&scratch);
    BattleDef def = terms_with_armies(terms, (Army[PLAYERS]){{0}}, &scratch);
    def.script.items = copy_of(def.script.items, def.script.count, sizeof(CueDef), &scratch);
    drop_strays(&def);
    drop_all_orphans(&def, 0, 0, &scratch);
    for (int t = 0; t < def.teams.count; t++) {
        TeamDef *team = &def.teams.items[t];
        team->units.items =
            copy_of(team->units.items, team->units.count, sizeof(PlacementDef), &scratch);
        for (int i = 0; i < team->units.count; i++)
            find_footing(&def, t, &team->units.items[i]);
    }
    const BattleDef *field = terms_reread(terms, &def, PARCEL_NAME, arena, errors);
    arena_free(&scratch);
    return field;
}

// A block that would leave its ground in turning to the enemy faces as it did when it was checked.
static void keep_to_ground(const Terms *terms, BattleDef *def, int player) {
    Army army = stance_army(def, player);
    Vec2 at;
    for (PlacementDef *block = army.items; block < army.items + army.count; block++)
        if (isnan(block->facing) &&
            army_strays(def, player, block, terms_ground(terms, player), &at))
            *block = stance_expected(def, terms->sheet, player, block);
}

BattleDef *army_battle(const Terms *terms, const Army armies[PLAYERS], int fight, Arena *arena,
                       Errors *errors) {
    Arena scratch = {0};
    FREE_ARENA_ON_FAILURE(&scratch);
    BattleDef def = terms_with_armies(terms, armies, &scratch);
    def.seed = (int)(((unsigned)def.seed + (unsigned)fight) & INT_MAX);
    for (int player = 0; player < PLAYERS; player++)
        keep_to_ground(terms, &def, player);
    def.script.items = copy_of(def.script.items, def.script.count, sizeof(CueDef), &scratch);
    int placed = 0;
    for (const TeamDef *team = def.teams.items; team < def.teams.items + def.teams.count; team++)
        for (int i = 0; i < team->units.count; i++)
            placed += team->units.items[i].count;
    int dropped = drop_all_orphans(&def, placed, battle_def_numbers(&def), &scratch);
    if (dropped)
        errors_warn(errors, def.name,
                    "it goes without %d of its cues and objectives, whose units these armies lack",
                    dropped);
    const char *context = arena_printf(&scratch, "these armies do not suit '%s'", def.name);
    BattleDef *battle = terms_reread(terms, &def, context, arena, errors);
    arena_free(&scratch);
    return battle;
}
