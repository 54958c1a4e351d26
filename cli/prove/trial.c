#include "cli/prove/trial.h"

#include "sim/battle.h"

#include <limits.h>

typedef struct Strengths {
    double own, enemy;
} Strengths;

static Strengths strengths_of(const Battle *battle) {
    const Result *result = battle_result(battle);
    Strengths now = {.own = result->teams[CAMPAIGN_PLAYER].strength};
    for (int team = CAMPAIGN_PLAYER + 1; team < battle_def_sides(battle_def(battle)); team++)
        now.enemy += result->teams[team].strength;
    return now;
}

Attempt trial_fight(const LevelDef *level, const Terms *terms, int index) {
    Arena arena = {0};
    BattleDef *def = level_solved(level, &arena);
    def->seed =
        (int)(((unsigned)(terms->seed < 0 ? def->seed : terms->seed) + (unsigned)index) & INT_MAX);
    if (terms->solver != OWN_SOLVER) def->solver = (SolverKind)terms->solver;
    Battle *battle = battle_create(def, (BattleOptions){0});
    const Result *result = battle_result(battle);
    Strengths now = strengths_of(battle), most = now;
    while (result->reason == REASON_NONE) {
        battle_tick(battle);
        now = strengths_of(battle);
        most = (Strengths){fmax(most.own, now.own), fmax(most.enemy, now.enemy)};
    }
    bool won = result->winner == CAMPAIGN_PLAYER;
    Attempt attempt = {def->seed, won, reason_name(result->reason), result->ticks,
                       won ? 1 + now.own / fmax(most.own, 1) : -now.enemy / fmax(most.enemy, 1)};
    battle_destroy(battle);
    arena_free(&arena);
    return attempt;
}

typedef struct Series {
    const LevelDef *level;
    const Terms *terms;
    Attempt *attempts;
} Series;

static void fight_range(void *context, int begin, int end) {
    const Series *series = context;
    for (int i = begin; i < end; i++)
        series->attempts[i] = trial_fight(series->level, series->terms, i);
}

int trial_fight_all(const LevelDef *level, const Terms *terms, Attempt *attempts) {
    pool_run(terms->pool, terms->seeds, 1, fight_range, &(Series){level, terms, attempts});
    int wins = 0;
    for (int i = 0; i < terms->seeds; i++)
        wins += attempts[i].won;
    return wins;
}
