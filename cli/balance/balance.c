// fracas balance: every unit against every other at equal cost.
#include "cli/balance/balance.h"

#include "cli/balance/fights.h"
#include "sim/balance/fingerprint.h"
#include "system/process/child.h"

static json_t *describe_unit(const Roster *roster, const Entrant *entrant) {
    const UnitDef *def = entrant->def;
    json_t *unit =
        json_pack("{so so so si so}", "id", to_json_text(def->info.id), "name",
                  to_json_text(def->name), "faction", to_json_text(def->faction), "cost", def->cost,
                  "digest", to_json_hash(fingerprint_of(&unit_schema, def).fight));
    if (entrant->point != NOT_SWEPT) {
        json_t *values = sweep_values(&roster->sweep, entrant->point);
        json_object_set(unit, "value", json_array_get(values, 0));
        json_object_set_new(unit, "values", values);
    }
    if (def->role == UNIT_SUPPORT)
        json_object_set_new(unit, "escort", to_json_text(roster->escort.def->info.id));
    return unit;
}

// Adds `map` and `rules`, which list their ids between commas, and `venues` if there are several.
static void describe_venues(json_t *settings, const Roster *roster, Arena *arena) {
    const Venue *first = roster->venues.items;
    const char *maps = first->map->info.id, *rules = first->rules->info.id;
    json_t *venues = json_array();
    for (const Venue *venue = first; venue < first + roster->venues.count; venue++) {
        const char *map = venue->map->info.id, *rule_set = venue->rules->info.id;
        if (venue > first && venue->rules == first->rules)
            maps = arena_printf(arena, "%s,%s", maps, map);
        if (venue > first && venue->map == first->map)
            rules = arena_printf(arena, "%s,%s", rules, rule_set);
        json_array_append_new(venues, json_pack("{so so}", "map", to_json_text(map), "rules",
                                                to_json_text(rule_set)));
    }
    json_object_set_new(settings, "map", to_json_text(maps));
    json_object_set_new(settings, "rules", to_json_text(rules));
    if (roster->venues.count > 1) json_object_set(settings, "venues", venues);
    json_decref(venues);
}

static void describe_sweep(json_t *settings, const Roster *roster, Arena *arena) {
    const char *typed = NULL;
    for (int i = 0; i < roster->sweeps.count; i++)
        typed =
            arena_printf(arena, "%s%s%s", i ? typed : "", i ? " " : "", roster->sweeps.items[i]);
    json_object_set_new(settings, "sweep", typed ? to_json_text(typed) : json_null());
    if (typed) json_object_set_new(settings, "sweeps", sweep_describe(&roster->sweep));
}

static json_t *describe(const Balance *balance) {
    const Roster *roster = &balance->roster;
    json_t *settings = json_pack(
        "{si si si so ss}", "budget", roster->budget, "seed", balance->seed, "seeds", roster->seeds,
        "seconds", to_json_number(roster->seconds), "solver", solver_names[balance->solver]);
    describe_venues(settings, roster, &balance->cli->arena);
    describe_sweep(settings, roster, &balance->cli->arena);
    json_t *units = json_array(), *pairs = json_array();
    for (int i = 0; i < roster->entrants.count; i++)
        json_array_append_new(units, describe_unit(roster, &roster->entrants.items[i]));
    for (int i = 0; i < roster->pairs.count; i++)
        json_array_append_new(pairs, json_pack("[ii]", roster->pairs.items[i].sides[0],
                                               roster->pairs.items[i].sides[1]));
    json_object_update_new(settings, json_pack("{so so}", "units", units, "pairs", pairs));
    return settings;
}

static void run_balance(Cli *cli, Balance *balance, Batch *batch) {
    const Roster *roster = &balance->roster;
    if (!roster_make(&balance->roster, cli)) return;
    batch->task_count = roster_battle_count(roster) * roster->seeds;
    if (child_errand()) { // the first process has checked the armies, and reused what it could
        batch_run(cli, batch, describe(balance));
        return;
    }
    batch->known = fights_prepare(balance);
    if (batch->known && cli_warn(cli)) {
        if (balance->reuse.count)
            fprintf(stderr, "%zu of %d fights are the same as before, and are reused.\n",
                    json_array_size(batch->known), batch->task_count);
        batch_run(cli, batch, describe(balance));
    }
    json_decref(batch->known);
}

int command_balance(int argc, char **argv) {
    Cli cli;
    Balance balance = {&cli,
                       {.budget = MATCHUP_BUDGET, .seeds = 3, .seconds = MATCHUP_SECONDS},
                       .seed = 1,
                       .solver = SOLVER_ODE};
    Roster *roster = &balance.roster;
    Batch batch = {.name = "balance",
                   .noun = "fights",
                   .run = fights_run,
                   .context = &balance,
                   .report = balance_report};
    const Option options[] = {
        {"budget", .argument = "N", .integer = &roster->budget, .min = 1, .max = 1e7,
         .help = "About what each army costs (1000)"},
        {"seeds", .argument = "N", .integer = &roster->seeds, .min = 1, .max = 1e5,
         .help = "Seeds for each pair, each fought from both sides (3)"},
        {"seed", .argument = "N", .integer = &balance.seed, .max = 1e9,
         .help = "The first seed (1)"},
        {"sweep", .argument = "SPEC", .texts = &roster->sweeps,
         .help = "Vary a key, as UNIT.KEY=FROM:TO:STEP or UNIT.KEY=A,B,C; repeatable"},
        {"map", .argument = "ID,...", .text = &roster->maps, .help = "Where they fight (flat)"},
        {"rules", .argument = "ID,...", .text = &roster->rules,
         .help = "The rule sets, each on every map (classic)"},
        SOLVER_OPTION(balance.solver, "What steps the physics (ode)"),
        {"seconds", .argument = "S", .number = &roster->seconds, .min = 1, .max = 3600,
         .help = "When a fight is a draw (120)"},
        {"escort", .argument = "UNIT", .text = &roster->escort_id,
         .help = "Who fights beside support units (the cheapest line unit)"},
        {"reuse", .argument = "DIR", .texts = &balance.reuse,
         .help = "Take the fights that have not changed from an earlier run; repeatable"},
        BATCH_OPTIONS(batch),
    };
    const Usage usage = {
        "balance", "[UNIT...]",
        "Fights the units named, or all, against each other at equal cost. One unit by\n"
        "itself fights all the others.",
        .most = argc, OPTIONS(options)};
    if (cli_parse(&cli, &usage, argc, argv) && cli_load_catalog(&cli))
        run_balance(&cli, &balance, &batch);
    roster_free(roster);
    array_free(&balance.reuse);
    return cli_finish(&cli);
}
