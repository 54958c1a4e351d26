// fracas balance: every unit against every other at equal cost.
#include "cli/balance/balance.h"

#include "cli/balance/roster.h"
#include "cli/batch/batch.h"
#include "cli/batch/worker.h"
#include "sim/battle.h"

typedef struct Balance {
    Cli *cli;
    Roster roster;
    int seed, seeds, solver;
} Balance;

static json_t *fight(const Batch *batch, int task) {
    const Balance *balance = batch->context;
    int first = task % 2, round = task / 2; // `first` is the team of the pair's first side
    double spent[2];
    BattleDef *def =
        roster_battle(&balance->roster, balance->roster.pairs.items[round / balance->seeds], first,
                      spent, &balance->cli->arena, &balance->cli->errors);
    if (!def) return NULL;
    def->seed = balance->seed + round % balance->seeds;
    def->solver = (SolverKind)balance->solver;
    Battle *battle = battle_create(def, (BattleOptions){0});
    const Result *result = battle_result(battle);
    battle_tick(battle);
    Result start = *result;
    while (result->reason == REASON_NONE) {
        worker_expect(BATCH_PATIENCE);
        battle_tick(battle);
    }
    double left[2];
    for (int team = 0; team < 2; team++)
        left[team] = result->teams[team].strength / maxf(start.teams[team].strength, 1e-3f);
    const char *outcome = result->winner < 0 ? "draw" : result->winner == first ? "win" : "loss";
    json_t *record = json_pack("{ss ss si so}", "outcome", outcome, "reason",
                               reason_name(result->reason), "ticks", result->ticks, "edge",
                               to_json_number(fight_edge(left, spent) * (first ? -1 : 1)));
    battle_destroy(battle);
    return record;
}

static json_t *describe_units(const Roster *roster) {
    json_t *units = json_array();
    for (int i = 0; i < roster->entrants.count; i++) {
        const Entrant *entrant = &roster->entrants.items[i];
        json_t *unit = json_pack("{so so si}", "id", to_json_text(entrant->def->info.id), "name",
                                 to_json_text(entrant->def->name), "cost", entrant->def->cost);
        if (!isnan(entrant->value))
            json_object_set_new(unit, "value", to_json_number(entrant->value));
        if (entrant->def->role == UNIT_SUPPORT)
            json_object_set_new(unit, "escort", to_json_text(roster->escort.def->info.id));
        json_array_append_new(units, unit);
    }
    return units;
}

static json_t *describe(const Balance *balance) {
    const Roster *roster = &balance->roster;
    json_t *pairs = json_array();
    for (int i = 0; i < roster->pairs.count; i++)
        json_array_append_new(pairs, json_pack("[ii]", roster->pairs.items[i].sides[0],
                                               roster->pairs.items[i].sides[1]));
    return json_pack("{si si si so so so ss so so so}", "budget", roster->budget, "seed",
                     balance->seed, "seeds", balance->seeds, "seconds",
                     to_json_number(roster->seconds), "map", to_json_text(roster->map), "rules",
                     to_json_text(roster->rules), "solver", solver_names[balance->solver], "sweep",
                     roster->sweep ? to_json_text(roster->sweep) : json_null(), "units",
                     describe_units(roster), "pairs", pairs);
}

// An army that does not fit the map is better refused now than hours in.
static bool battles_load(const Roster *roster, Errors *errors) {
    bool sound = true;
    for (int i = 0; i < 2 * roster->pairs.count && sound; i++) {
        Arena arena = {0};
        sound = roster_battle(roster, roster->pairs.items[i / 2], i % 2, (double[2]){0}, &arena,
                              errors);
        arena_free(&arena);
    }
    return sound;
}

static void run_balance(Cli *cli, Balance *balance, Batch *batch) {
    if (!roster_make(&balance->roster, cli) || !battles_load(&balance->roster, &cli->errors))
        return;
    double fights = 2.0 * balance->roster.pairs.count * balance->seeds;
    if (fights > BATCH_MAX_TASKS) {
        errors_add(&cli->errors, "that makes %.0f fights; the limit is %d", fights,
                   BATCH_MAX_TASKS);
        return;
    }
    batch->task_count = (int)fights;
    batch_run(cli, batch, describe(balance));
}

int command_balance(int argc, char **argv) {
    Cli cli;
    Balance balance = {&cli,
                       {.budget = 1000, .seconds = 120, .map = "flat", .rules = "classic"},
                       .seed = 1,
                       .seeds = 3,
                       .solver = SOLVER_ODE};
    Roster *roster = &balance.roster;
    Batch batch = {.name = "balance",
                   .noun = "fights",
                   .run = fight,
                   .context = &balance,
                   .report = balance_report};
    const Option options[] = {
        {"budget", .argument = "N", .integer = &roster->budget, .min = 1, .max = 1e7,
         .help = "About what each army costs (1000)"},
        {"seeds", .argument = "N", .integer = &balance.seeds, .min = 1, .max = 1e5,
         .help = "Seeds for each pair, each fought from both sides (3)"},
        {"seed", .argument = "N", .integer = &balance.seed, .max = 1e9,
         .help = "The first seed (1)"},
        {"sweep", .argument = "SPEC", .text = &roster->sweep,
         .help = "Vary one stat, as UNIT.KEY=FROM:TO:STEP"},
        {"map", .argument = "ID", .text = &roster->map, .help = "Where they fight (flat)"},
        {"rules", .argument = "ID", .text = &roster->rules, .help = "The rule set (classic)"},
        SOLVER_OPTION(balance.solver, "What steps the physics (ode)"),
        {"seconds", .argument = "S", .number = &roster->seconds, .min = 1, .max = 3600,
         .help = "When a fight is a draw (120)"},
        {"escort", .argument = "UNIT", .text = &roster->escort_id,
         .help = "Who fights beside support units (the cheapest line unit)"},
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
    return cli_finish(&cli);
}
