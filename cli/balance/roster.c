#include "cli/balance/roster.h"

#include "base/hash.h"
#include "base/words.h"
#include "cli/batch/batch.h"
#include "sim/balance/fingerprint.h"

#include <string.h>

enum { MOST_VENUES = 1000 };

typedef ARRAY(const UnitDef *) Units;

static const void *find(Cli *cli, const Schema *kind, const char *id) {
    const void *def = catalog_find(cli->catalog, kind, id);
    if (def) return def;
    int count = catalog_count(cli->catalog, kind);
    const char **ids = ARENA_NEW(&cli->arena, const char *, count + 1);
    for (int i = 0; i < count; i++)
        ids[i] = ((const DefInfo *)catalog_at(cli->catalog, kind, i))->id;
    errors_add(&cli->errors, "%s: there is no such %s; %s", id, kind->name,
               words_advice(&cli->arena, words_fold(&cli->arena, id), ids));
    return NULL;
}

static const UnitDef *find_unit(Cli *cli, const char *id) {
    const UnitDef *def = find(cli, &unit_schema, id);
    if (!def || def->cost > 0) return def;
    errors_add(&cli->errors, "%s: costs nothing, so no army matches it", id);
    return NULL;
}

static void add_once(Units *units, const UnitDef *def) {
    for (int i = 0; i < units->count; i++)
        if (units->items[i] == def) return;
    if (def) array_push(units, def);
}

// It has at most one so far.
static void add_all(Units *units, const Catalog *catalog) {
    const UnitDef *first = units->count ? units->items[0] : NULL;
    for (int i = 0; i < catalog_count(catalog, &unit_schema); i++) {
        const UnitDef *def = catalog_at(catalog, &unit_schema, i);
        if (matchup_admits(def) && def != first) array_push(units, def);
    }
}

// Says so before any memory is taken for them.
static bool has_room(const Roster *roster, Cli *cli, double pairs) {
    double fights = 2 * pairs * roster->venues.count * roster->seeds;
    if (fights > BATCH_MAX_TASKS)
        errors_add(&cli->errors, "that makes %.0f fights; the limit is %d", fights,
                   BATCH_MAX_TASKS);
    return fights <= BATCH_MAX_TASKS;
}

static Entrant entrant_of(const UnitDef *def, Arena *arena) {
    return (Entrant){def, matchup_contender(def, arena).link, NOT_SWEPT};
}

// Adds a unit as it is at one point of the sweep.
static bool add_variant(Roster *roster, Cli *cli, const UnitDef *base, int point, bool is_subject) {
    const Node *link = sweep_unit(&roster->sweep, base->info.id, point, cli);
    UnitDef *def =
        library_build(catalog_library(cli->catalog), &unit_schema, link, &cli->arena, &cli->errors);
    if (!def) return false;
    if (def->cost <= 0) errors_add(&cli->errors, "--sweep: a unit must cost something");
    def->info.id = base->info.id;
    def->name = base->name;
    array_push(&roster->entrants, (Entrant){def, link, is_subject ? point : NOT_SWEPT});
    return def->cost > 0;
}

static uint64_t digest(uint64_t hash, const UnitDef *def) {
    Fingerprint print = fingerprint_of(&unit_schema, def);
    return hash_number(hash_number(hash, print.fight), print.prices);
}

// The first key's unit fights the opponents at each point. Any other unit that is swept is one.
static void pair_sweep(Roster *roster, Cli *cli, Units *opponents) {
    const Sweep *sweep = &roster->sweep;
    const UnitDef *subject = find_unit(cli, sweep->keys[0].unit);
    for (int i = 1; i < sweep->key_count; i++)
        if (strcmp(sweep->keys[i].unit, sweep->keys[0].unit) != 0)
            add_once(opponents, find_unit(cli, sweep->keys[i].unit));
    if (cli->errors.messages.count) return;
    if (!opponents->count) add_all(opponents, cli->catalog);
    if (!has_room(roster, cli, (double)sweep->point_count * opponents->count)) return;
    uint64_t *digests = ARENA_NEW(&cli->arena, uint64_t, sweep->point_count);
    for (int point = 0; point < sweep->point_count; point++) {
        if (!add_variant(roster, cli, subject, point, true)) return;
        digests[point] = digest(HASH_START, roster->entrants.items[point].def);
    }
    int *entrants = ARENA_NEW(&cli->arena, int, opponents->count);
    for (int point = 0; point < sweep->point_count; point++)
        for (int i = 0; i < opponents->count; i++) {
            const UnitDef *def = opponents->items[i];
            bool varies = def != subject && sweep_varies(sweep, def->info.id);
            if (varies || !point) entrants[i] = roster->entrants.count;
            if (varies && !add_variant(roster, cli, def, point, false)) return;
            if (!varies && !point) array_push(&roster->entrants, entrant_of(def, &cli->arena));
            array_push(&roster->pairs, (Pair){{point, entrants[i]}});
            if (varies)
                digests[point] = digest(digests[point], roster->entrants.items[entrants[i]].def);
        }
    sweep_warn_of_idle_keys(sweep, digests, cli);
}

static void pair_units(Roster *roster, Cli *cli, Units *units) {
    // One unit by itself is tried against all the others, as a sweep is.
    bool alone = units->count == 1;
    if (units->count < 2) add_all(units, cli->catalog);
    if (!has_room(roster, cli, (units->count - 1) * (alone ? 1 : units->count / 2.0))) return;
    for (int i = 0; i < units->count; i++)
        array_push(&roster->entrants, entrant_of(units->items[i], &cli->arena));
    for (int a = 0; a < (alone ? 1 : units->count); a++)
        for (int b = a + 1; b < units->count; b++)
            array_push(&roster->pairs, (Pair){{a, b}});
    if (!roster->pairs.count) errors_add(&cli->errors, "balance needs two units with a cost");
}

typedef ARRAY(const void *) Choices;

static void choose_once(Choices *chosen, const void *def) {
    for (int i = 0; i < chosen->count; i++)
        if (chosen->items[i] == def) return;
    if (def) array_push(chosen, def);
}

// The definitions that an option names, between commas.
static Choices choose(Cli *cli, const Schema *kind, const char *option, const char *usual) {
    Choices chosen = {0};
    char *rest = arena_printf(&cli->arena, "%s", option ? option : usual);
    if (catalog_find(cli->catalog, kind, rest) || !rest[strspn(rest, ", ")])
        choose_once(&chosen, find(cli, kind, rest));
    else
        for (const char *id; (id = words_take(&rest, ","));)
            choose_once(&chosen, find(cli, kind, id + strspn(id, " ")));
    return chosen;
}

static void add_venues(Roster *roster, Cli *cli) {
    Choices maps = choose(cli, &map_schema, roster->maps, MATCHUP_MAP);
    Choices rules = choose(cli, &rules_schema, roster->rules, MATCHUP_RULES);
    double count = (double)maps.count * rules.count;
    if (count > MOST_VENUES)
        errors_add(&cli->errors, "--map and --rules make %.0f venues; the limit is %d", count,
                   MOST_VENUES);
    for (int i = 0; i < maps.count && count <= MOST_VENUES; i++)
        for (int k = 0; k < rules.count; k++)
            array_push(&roster->venues, (Venue){maps.items[i], rules.items[k]});
    array_free(&maps);
    array_free(&rules);
}

bool roster_make(Roster *roster, Cli *cli) {
    roster->catalog = cli->catalog;
    sweep_parse(&roster->sweep, &roster->sweeps, cli);
    Units units = {0};
    for (int i = 0; i < cli->operands.count; i++)
        add_once(&units, find_unit(cli, cli->operands.items[i]));
    add_venues(roster, cli);
    if (roster->sweep.key_count)
        pair_sweep(roster, cli, &units);
    else if (roster->venues.count)
        pair_units(roster, cli, &units);
    array_free(&units);
    const UnitDef *escort =
        roster->escort_id ? find_unit(cli, roster->escort_id) : matchup_escort(cli->catalog);
    if (escort) roster->escort = entrant_of(escort, &cli->arena);
    return !cli->errors.messages.count;
}

void roster_free(Roster *roster) {
    array_free(&roster->entrants);
    array_free(&roster->pairs);
    array_free(&roster->venues);
    array_free(&roster->sweeps);
}

int roster_battle_count(const Roster *roster) {
    return 2 * roster->pairs.count * roster->venues.count;
}

static Contender contender_of(const Entrant *entrant) {
    return (Contender){entrant->def, entrant->link};
}

BattleDef *roster_battle(const Roster *roster, int number, double spent[2], Arena *arena,
                         Errors *errors) {
    Pair pair = roster->pairs.items[number / 2 % roster->pairs.count];
    Venue venue = roster->venues.items[number / 2 / roster->pairs.count];
    Matchup matchup = {.sides = {contender_of(&roster->entrants.items[pair.sides[0]]),
                                 contender_of(&roster->entrants.items[pair.sides[1]])},
                       .escort = contender_of(&roster->escort),
                       .swapped = number % 2,
                       .budget = roster->budget,
                       .seconds = roster->seconds,
                       .map = venue.map,
                       .rules = venue.rules};
    return matchup_battle(roster->catalog, &matchup, spent, arena, errors);
}
