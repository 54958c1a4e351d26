#include "cli/balance/roster.h"

#include "base/words.h"

#include <string.h>

enum { MOST_STEPS = 100, LONGEST_SWEEP = 256 };

typedef ARRAY(const UnitDef *) Units;

static const UnitDef *find_unit(Cli *cli, const char *id) {
    const UnitDef *def = catalog_find(cli->catalog, &unit_schema, id);
    if (def && def->cost > 0) return def;
    int count = catalog_count(cli->catalog, &unit_schema);
    const char **ids = ARENA_NEW(&cli->arena, const char *, count + 1);
    for (int i = 0; i < count; i++)
        ids[i] = ((const DefInfo *)catalog_at(cli->catalog, &unit_schema, i))->id;
    if (def)
        errors_add(&cli->errors, "%s: costs nothing, so no army matches it", id);
    else
        errors_add(&cli->errors, "%s: there is no such unit; %s", id,
                   words_advice(&cli->arena, words_fold(&cli->arena, id), ids));
    return NULL;
}

static void add_once(Units *units, const UnitDef *def) {
    for (int i = 0; i < units->count; i++)
        if (units->items[i] == def) return;
    if (def) array_push(units, def);
}

static void add_all(Units *units, const Catalog *catalog) {
    for (int i = 0; i < catalog_count(catalog, &unit_schema); i++) {
        const UnitDef *def = catalog_at(catalog, &unit_schema, i);
        if (def->role != UNIT_EXTRA && def->cost > 0) add_once(units, def);
    }
}

static Entrant entrant_of(const UnitDef *def, Arena *arena) {
    return (Entrant){def, node_make(arena, NODE_SCALAR, def->info.id, NULL), NAN};
}

// The line unit that costs least, or else the first that is no support.
static const UnitDef *default_escort(const Catalog *catalog) {
    Units all = {0};
    add_all(&all, catalog);
    const UnitDef *best = NULL;
    for (int i = 0; i < all.count; i++) {
        const UnitDef *def = all.items[i];
        if (!best ||
            (def->role == UNIT_LINE && (best->role != UNIT_LINE || def->cost < best->cost)))
            best = def;
    }
    array_free(&all);
    return best;
}

// A mapping that sets one value, at a path of keys such as weapon.mass, in a definition or a block.
static Node * override(const Schema *schema, const char *def, const char *path, double value,
                       Arena *arena) {
    Node *map = node_make(arena, NODE_MAP, "", &(Node){.path = "--sweep", .line = 1, .column = 1});
    if (schema && schema->folder && def)
        node_printf(arena, map, "extends", "%s", ((const DefInfo *)def)->id);
    const char *dot = strchr(path, '.');
    const char *key = arena_printf(arena, "%.*s", (int)strcspn(path, "."), path);
    if (!dot) {
        node_printf(arena, map, key, "%.9g", value);
        return map;
    }
    // A path that the schema lacks is passed on for the loader to explain.
    const Field *field = schema ? schema_field(schema, key) : NULL;
    const char *inner = field && def && !field->most ? def + field->offset : NULL;
    if (inner && field->schema && field->type != FIELD_BLOCK) inner = *(const char *const *)inner;
    node_put(arena, map, key, override(field ? field->schema : NULL, inner, dot + 1, value, arena));
    return map;
}

typedef struct Sweep {
    const char *unit, *path;
    double from, to, step;
} Sweep;

static bool parse_sweep(const char *text, Sweep *sweep, Arena *arena) {
    char *rest = words_fold(arena, text);
    if (strlen(rest) > LONGEST_SWEEP) return false;
    sweep->unit = words_take(&rest, ".");
    sweep->path = sweep->unit ? words_take(&rest, "=") : NULL;
    double *numbers[] = {&sweep->from, &sweep->to, &sweep->step};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        const char *word = sweep->path ? words_take(&rest, i < 2 ? ":" : "") : NULL;
        if (!word || !words_number(word, numbers[i])) return false;
    }
    return sweep->step > 0 && sweep->to >= sweep->from &&
           (sweep->to - sweep->from) / sweep->step < MOST_STEPS;
}

static void add_sweep(Roster *roster, Cli *cli) {
    Sweep sweep;
    if (!parse_sweep(roster->sweep, &sweep, &cli->arena)) {
        errors_add(&cli->errors,
                   "--sweep: '%s' is not UNIT.KEY=FROM:TO:STEP, rising in up to %d steps",
                   roster->sweep, MOST_STEPS);
        return;
    }
    const UnitDef *base = find_unit(cli, sweep.unit);
    int steps = (int)((sweep.to - sweep.from) / sweep.step + 1e-6);
    for (int i = 0; base && i <= steps; i++) {
        double value = sweep.from + i * sweep.step;
        const Node *link =
            override(&unit_schema, (const char *)base, sweep.path, value, &cli->arena);
        UnitDef *def = library_build(catalog_library(cli->catalog), &unit_schema, link, &cli->arena,
                                     &cli->errors);
        if (def && def->cost <= 0) errors_add(&cli->errors, "--sweep: a unit must cost something");
        if (!def) return;
        def->info.id = base->info.id;
        def->name = base->name;
        array_push(&roster->entrants, (Entrant){def, link, value});
    }
}

bool roster_make(Roster *roster, Cli *cli) {
    roster->catalog = cli->catalog;
    if (roster->sweep) add_sweep(roster, cli);
    int swept = roster->entrants.count;
    Units units = {0};
    for (int i = 0; i < cli->operands.count; i++)
        add_once(&units, find_unit(cli, cli->operands.items[i]));
    // One unit by itself is tried against all the others, as a sweep is.
    int challengers = swept ? swept : units.count == 1 ? 1 : 0;
    if (units.count < (swept ? 1 : 2)) add_all(&units, cli->catalog);
    for (int i = 0; i < units.count; i++)
        array_push(&roster->entrants, entrant_of(units.items[i], &cli->arena));
    array_free(&units);
    int count = roster->entrants.count;
    for (int a = 0; a < (challengers ? challengers : count); a++)
        for (int b = maxi(a + 1, challengers); b < count; b++)
            array_push(&roster->pairs, (Pair){{a, b}});
    const UnitDef *escort =
        roster->escort_id ? find_unit(cli, roster->escort_id) : default_escort(cli->catalog);
    if (escort) roster->escort = entrant_of(escort, &cli->arena);
    if (!roster->pairs.count) errors_add(&cli->errors, "balance needs two units with a cost");
    return !cli->errors.messages.count;
}

void roster_free(Roster *roster) {
    array_free(&roster->entrants);
    array_free(&roster->pairs);
}
