// Neither file order nor side gives an edge.
//
// A mirror that looks lopsided is fought again with fresh seeds, and fails only if it is lopsided
// the same way then. A fair one does that less than once in 400,000 tries.
#include "tests/support/fight.h"

#include <string.h>

static const double SUSPECT = 0.045, PROVEN = 1e-4; // chances that a fair coin does as much
enum {
    RETRIAL = 4,          // times as many battles
    FRESH_SEEDS = 120000, // the first of a retrial
    MOST_A_SIDE = 3,
};

typedef enum Edge { EDGE_FILE_ORDER, EDGE_SIDE, EDGE_COUNT } Edge;

typedef struct Score {
    int decided;
    int wins[EDGE_COUNT]; // of the first team, and of the one on the negative side
} Score;

typedef struct Pairing {
    const char *units[2]; // of the first team and the second
    int least, most;      // units a side
    float distance;       // m from the middle
    float seconds;        // after which the stronger has won
} Pairing;

// The chance that a fair coin is at least so uneven, either way.
static double chance_of(int wins, int decided) {
    double sum = 0;
    for (int k = 0; k <= mini(wins, decided - wins); k++)
        sum +=
            exp(lgamma(decided + 1) - lgamma(k + 1) - lgamma(decided - k + 1) - decided * log(2));
    return fmin(2 * sum, 1);
}

// The winner, or else the stronger, or else the first to use a power; -1 if nobody is any of these.
static int leader(const Fight *fight) {
    const Result *result = fight->result;
    if (result->winner >= 0) return result->winner;
    float lead = result->teams[0].strength - result->teams[1].strength;
    if (lead != 0) return lead < 0;
    for (int i = 0; i < fight->events.count; i++)
        if (fight->events.items[i].type == EVENT_ABILITY)
            return fight_unit(fight, fight->events.items[i].unit)->team;
    return -1;
}

// The seeds take turns at both sides, both axes and each count.
static Score fight_mirror(const Pairing *pairing, int first_seed, int battles) {
    Score score = {0};
    for (int seed = first_seed; seed < first_seed + battles; seed++) {
        int negative = seed % 2,
            count = pairing->least + seed / 4 % (pairing->most - pairing->least + 1);
        Vec3 at =
            v3_scale(seed / 2 % 2 ? V3_Y : V3_X, negative ? pairing->distance : -pairing->distance);
        Fight *fight = fight_parse("teams: [{units: [{unit: %s, at: [%g, %g], count: %d}]},"
                                   "        {units: [{unit: %s, at: [%g, %g], count: %d}]}]",
                                   pairing->units[0], (double)at.x, (double)at.y, count,
                                   pairing->units[1], (double)-at.x, (double)-at.y, count);
        fight_run(fight_start(fight, seed), pairing->seconds);
        int winner = leader(fight);
        score.decided += winner >= 0;
        score.wins[EDGE_FILE_ORDER] += winner == 0;
        score.wins[EDGE_SIDE] += winner == negative;
        fight_end(fight);
    }
    return score;
}

static void add_score(Score *total, Score score) {
    total->decided += score.decided;
    for (Edge edge = 0; edge < EDGE_COUNT; edge++)
        total->wins[edge] += score.wins[edge];
}

// `first` is its score in `battles` battles.
static bool is_fair(const Pairing *pairing, int battles, const Score *first) {
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        if (chance_of(first->wins[edge], first->decided) > SUSPECT) continue;
        Score again = fight_mirror(pairing, FRESH_SEEDS, RETRIAL * battles);
        print_message("%s by %s: %d of %d, and then %d of %d\n", pairing->units[0],
                      edge == EDGE_SIDE ? "side" : "file order", first->wins[edge], first->decided,
                      again.wins[edge], again.decided);
        if ((2 * first->wins[edge] > first->decided) == (2 * again.wins[edge] > again.decided) &&
            chance_of(again.wins[edge], again.decided) < PROVEN)
            return false;
    }
    return true;
}

static void keg_runners_lead_as_often_on_either_team(void **state) {
    (void)state;
    Fight *fight = fight_scene("tactics/first-team-bias");
    int seeds = check_cases(40, 600), wins[2] = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        fight_run(fight_start(fight, seed), 60);
        assert_at_least(leader(fight), 0);
        wins[leader(fight)]++;
    }
    print_message("%d seeds: %d to %d\n", seeds, wins[0], wins[1]);
    assert_at_least(chance_of(wins[0], wins[0] + wins[1]), 10 * PROVEN);
    fight_end(fight);
}

// Both die in one tick, and the number of what each summons shows whose death acted first.
static void powers_that_are_due_together_take_turns_by_lot(void **state) {
    (void)state;
#define LAST_WORD(x)                                                                               \
    "{units: [{unit: {abilities: [{trigger: death, effect: summon, unit: rattler}]}, at: [" x      \
    ", 0]}]}"
    Fight *fight = fight_parse("teams: [" LAST_WORD("-3") "," LAST_WORD(
        "3") "]\n"
             "script: [{time: 0, unit: 0, kill: true}, {time: 0, unit: 1, kill: true}]");
    int seeds = 60, firsts = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        fight_tick(fight_start(fight, seed));
        firsts += fight_unit(fight, 2)->team == 0;
    }
    assert_at_least(chance_of(firsts, seeds), PROVEN);
    fight_end(fight);
}

static void an_edge_is_found(void **state) {
    (void)state;
    Pairing uneven = {{"swordsman", "{health: 1}"}, 1, 1, 1, 2};
    Score score = fight_mirror(&uneven, 0, 12);
    assert_false(is_fair(&uneven, 12, &score));
}

// Each count is judged by itself too: one may favour the first team and the next the second.
static Score check_unit(const UnitDef *def, int first_seed, int battles, float seconds) {
    const char *id = def->info.id;
    float distance = 2 + 3 * unit_def_radius(def);
    if (def->weapon.def && def->weapon.def->shot) distance *= 2;
    Score total = {0};
    for (int count = 1; count <= MOST_A_SIDE; count++) {
        Pairing pairing = {{id, id}, count, count, distance, seconds};
        Score score = fight_mirror(&pairing, first_seed + (count - 1) * battles, battles);
        if (!is_fair(&pairing, battles, &score)) fail_msg("%s is unfair at %d a side", id, count);
        add_score(&total, score);
    }
    if (!is_fair(&(Pairing){{id, id}, 1, MOST_A_SIDE, distance, seconds}, MOST_A_SIDE * battles,
                 &total))
        fail_msg("%s is unfair", id);
    return total;
}

static void every_units_mirror_is_fair(void **state) {
    (void)state;
    Score all = {0};
    // Each unit has seeds of its own, so that one seed's luck is not counted many times.
    int battles = check_cases(12, 20);
    int roster = catalog_count(fight_catalog(), &unit_schema);
    for (int i = 0; i < roster; i++) {
        const UnitDef *def = catalog_at(fight_catalog(), &unit_schema, i);
        // The quick run has one whose power acts in turn, and one who only fences.
        bool quick = !strcmp(def->info.id, "keg_runner") || !strcmp(def->info.id, "swordsman");
        if (check_cases(quick, true))
            add_score(&all, check_unit(def, i * MOST_A_SIDE * battles, battles,
                                       (float)check_cases(3, 7)));
    }
    print_message("Of %d, the first team won %d and the negative side %d\n", all.decided,
                  all.wins[EDGE_FILE_ORDER], all.wins[EDGE_SIDE]);
    assert_at_least(all.decided, check_cases(30, 2000));
    for (Edge edge = 0; edge < EDGE_COUNT; edge++)
        assert_at_least(chance_of(all.wins[edge], all.decided), PROVEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keg_runners_lead_as_often_on_either_team),
        cmocka_unit_test(powers_that_are_due_together_take_turns_by_lot),
        cmocka_unit_test(an_edge_is_found),
        cmocka_unit_test(every_units_mirror_is_fair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
