#include "cli/balance/fights.h"

#include "base/hash.h"
#include "cli/balance/balance.h"
#include "cli/batch/worker.h"
#include "sim/balance/fingerprint.h"
#include "sim/battle.h"

#include <inttypes.h>
#include <string.h>

// One battle of the roster, for any seed.
typedef struct Bout {
    BattleDef *def;
    int first; // the team of the pair's first side
    double spent[2];
    Fingerprint print;
} Bout;

static Bout make_bout(const Balance *balance, int number, bool printed, Arena *arena) {
    Bout bout = {.first = number % 2};
    bout.def = roster_battle(&balance->roster, number, bout.spent, arena, &balance->cli->errors);
    if (!bout.def) return bout;
    bout.def->solver = (SolverKind)balance->solver;
    if (printed) bout.print = fingerprint_of(&battle_schema, bout.def);
    return bout;
}

static const char *spell_hash(Arena *arena, uint64_t hash) {
    return arena_printf(arena, "%016" PRIx64, hash);
}

static const char *fight_name(const Bout *bout, int seed, Arena *arena) {
    return spell_hash(arena, hash_number(bout->print.fight, (uint64_t)seed));
}

// Adds what the fight means to this pair at these costs.
static json_t *judge(json_t *record, const Bout *bout) {
    int winner = record_int(record, "winner");
    double left[2];
    for (size_t team = 0; team < 2; team++)
        left[team] = json_number_value(json_array_get(json_object_get(record, "left"), team));
    const char *outcome = winner < 0 ? "draw" : winner == bout->first ? "win" : "loss";
    double edge = fight_edge(left, bout->spent) * (bout->first ? -1 : 1);
    json_object_update_new(record,
                           json_pack("{ss so}", "outcome", outcome, "edge", to_json_number(edge)));
    return record;
}

// Whether each team is all of the kind that it placed first, so that its cost cancels out of the
// share that is left.
static bool is_unmixed(const Battle *battle) {
    const Battlefield *field = battle_field(battle);
    for (const Unit *unit = field->units.items; unit < field->units.items + field->units.count;
         unit++)
        if (unit->alive && !unit->is_mount && unit->team < 2 &&
            unit->def != battle_def(battle)->teams.items[unit->team].units.items->unit.def)
            return false;
    return true;
}

json_t *fights_run(const Batch *batch, int task) {
    const Balance *balance = batch->context;
    Arena *arena = &balance->cli->arena;
    int round = task / 2;
    Bout bout = make_bout(balance, round / balance->roster.seeds * 2 + task % 2, true, arena);
    if (!bout.def) return NULL;
    bout.def->seed = balance->seed + round % balance->roster.seeds;
    worker_expect(BATCH_PATIENCE);
    Battle *battle = battle_create(bout.def, (BattleOptions){0});
    const Result *result = battle_result(battle);
    battle_tick(battle);
    Result start = *result;
    bool unmixed = is_unmixed(battle);
    while (result->reason == REASON_NONE) {
        worker_expect(BATCH_PATIENCE);
        battle_tick(battle);
    }
    json_t *left = json_array();
    for (int team = 0; team < 2; team++)
        json_array_append_new(left, to_json_number(matchup_left(&start, result, team)));
    const char *prices =
        unmixed && is_unmixed(battle) ? NULL : spell_hash(arena, bout.print.prices);
    json_t *record =
        json_pack("{ss si ss ss* si so}", "reason", reason_name(result->reason), "ticks",
                  result->ticks, "fight", fight_name(&bout, bout.def->seed, arena), "prices",
                  prices, "winner", result->winner, "left", left);
    battle_destroy(battle);
    return judge(record, &bout);
}

// Adds a run's records to `known`, each under its fight and any prices.
static void read_earlier(json_t *known, const char *typed, Cli *cli) {
    Journal journal;
    if (balance_read(&journal, typed, &cli->errors)) {
        const char *reason = batch_other_program(&journal, &cli->arena);
        if (reason)
            errors_add(&cli->errors, "--reuse: %s was run with %s, so its fights may go otherwise",
                       typed, reason);
        json_t *record;
        size_t i;
        json_array_foreach(journal.records, i, record) {
            if (!*record_text(record, "fight")) continue;
            json_object_set(known,
                            arena_printf(&cli->arena, "%s%s", record_text(record, "fight"),
                                         record_text(record, "prices")),
                            record);
        }
    }
    journal_free(&journal);
}

static void recall(json_t *records, const json_t *known, const Balance *balance, const Bout *bout,
                   int number, Arena *arena) {
    const char *prices = spell_hash(arena, bout->print.prices);
    for (int i = 0; i < balance->roster.seeds; i++) {
        const char *name = fight_name(bout, balance->seed + i, arena);
        json_t *found = json_object_get(known, name);
        if (!found) found = json_object_get(known, arena_printf(arena, "%s%s", name, prices));
        if (!found) continue;
        json_t *record = judge(json_copy(found), bout);
        int task = (number / 2 * balance->roster.seeds + i) * 2 + number % 2;
        json_object_set_new(record, "task", json_integer(task));
        json_array_append_new(records, output_as_read(record));
    }
}

json_t *fights_prepare(Balance *balance) {
    Cli *cli = balance->cli;
    json_t *known = json_object(), *records = json_array();
    for (int i = 0; i < balance->reuse.count; i++)
        read_earlier(known, balance->reuse.items[i], cli);
    bool reusing = json_object_size(known) > 0;
    // An army that does not fit the map is better refused now than hours in.
    for (int i = 0; i < roster_battle_count(&balance->roster) && !cli->errors.messages.count; i++) {
        Arena arena = {0};
        Bout bout = make_bout(balance, i, reusing, &arena);
        if (bout.def && reusing) recall(records, known, balance, &bout, i, &arena);
        arena_free(&arena);
    }
    json_decref(known);
    if (!cli->errors.messages.count) return records;
    json_decref(records);
    return NULL;
}
