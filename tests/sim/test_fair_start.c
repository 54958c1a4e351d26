// Fairness, by what two like armies do in their first seconds. Who wins says one bit about a whole
// battle, so that a hundred battles cannot tell 60% from 50%. How far each side walks, how soon it
// swings and how hard it hits vary far less, and show an edge of a few per cent.
#include "physics/state/state.h"
#include "tests/support/fight.h"

// Standard errors. A fair mean is further out less than once in 100,000 tries.
static const double MOST_LEAD = 4.5;
enum { PAIR_OF_UNITS = 26 }; // bodies

typedef enum Measure { ADVANCE, PACE, FIRST_SWING, SWINGS, HITS, HARM, MEASURE_COUNT } Measure;

// The first team's lead in each measure.
typedef struct Leads {
    double of[MEASURE_COUNT];
} Leads;

// Fights a battle whose first team starts in the direction `side` from the middle.
typedef Leads Contest(int seed, Vec3 side);

static int sign_of(const Fight *fight, int id) {
    return fight_unit(fight, id)->team == 0 ? 1 : -1;
}

// The lead in metres toward the other side, and in speed that way.
static Leads leads_in_motion(const Fight *fight, Vec3 side) {
    Leads leads = {0};
    for (int id = 0; id < fight->field->units.count; id++) {
        leads.of[ADVANCE] -= v3_dot(fight_unit(fight, id)->body.center, side);
        leads.of[PACE] -= v3_dot(fight_unit(fight, id)->body.velocity, side);
    }
    return leads;
}

static Leads duel(int seed, Vec3 side) {
    Vec3 at = v3_scale(side, 2);
    Fight *fight = fight_parse("teams: [{units: [{unit: swordsman, at: [%g, %g]}]},"
                               "        {units: [{unit: swordsman, at: [%g, %g]}]}]",
                               at.x, at.y, -at.x, -at.y);
    fight_run(fight_start(fight, seed), 0.65f);
    Leads leads = leads_in_motion(fight, side);
    fight_run(fight, 1.35f);
    int first_swings[2] = {fight->field->tick, fight->field->tick};
    for (int i = 0; i < fight->events.count; i++) {
        const Event *event = &fight->events.items[i];
        if (event->type == EVENT_SWING) {
            first_swings[event->unit] = mini(first_swings[event->unit], event->tick);
            leads.of[SWINGS] += sign_of(fight, event->unit);
        } else if (event->type == EVENT_HIT) {
            leads.of[HITS] -= sign_of(fight, event->unit);
            leads.of[HARM] -= sign_of(fight, event->unit) * (double)event->figures.damage;
        }
    }
    leads.of[FIRST_SWING] = first_swings[1] - first_swings[0];
    fight_end(fight);
    return leads;
}

// Two lines walk into each other, with seams through them.
static Leads shove(int seed, Vec3 side) {
#define BLOCK                                                                                      \
    "{units: [{unit: {}, at: [%g, %g], count: 3, columns: 3, spacing: 0.5, order: {move_to: [%g, " \
    "%g]}}]}"
    Vec3 at = v3_scale(side, 0.5f), far = v3_scale(side, 20);
    Fight *fight = fight_parse("teams: [" BLOCK "," BLOCK "]", at.x, at.y, -far.x, -far.y, -at.x,
                               -at.y, far.x, far.y);
    battle_tamper(fight_start(fight, seed)->battle)->physics->def.world_bodies = PAIR_OF_UNITS;
    int seam_contacts = 0;
    while (fight_seconds(fight) < 1 && fight_tick(fight))
        seam_contacts += physics_stats(fight->field->physics).seam_contacts;
    assert_at_least(seam_contacts, 1);
    Leads leads = leads_in_motion(fight, side);
    fight_end(fight);
    return leads;
}

// Each seed is fought from both sides. The sum of the two leads is that of coming first in the
// file, and their difference is that of the side, in which the units' own luck cancels.
static void check_level(Contest *contest, int measures, int seeds) {
    double sums[MEASURE_COUNT][2] = {0}, squares[MEASURE_COUNT][2] = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        Vec3 side = seed % 2 ? V3_Y : V3_X;
        Leads here = contest(seed, side), there = contest(seed, v3_scale(side, -1));
        for (int measure = 0; measure < measures; measure++)
            for (int by_side = 0; by_side < 2; by_side++) {
                double lead = here.of[measure] + (by_side ? -1 : 1) * there.of[measure];
                sums[measure][by_side] += lead;
                squares[measure][by_side] += lead * lead;
            }
    }
    for (int measure = 0; measure < measures; measure++)
        for (int by_side = 0; by_side < 2; by_side++) {
            // A measure in which nothing happened is not a number, and fails.
            double lead = sums[measure][by_side] / sqrt(squares[measure][by_side]);
            if (!(fabs(lead) <= MOST_LEAD))
                fail_msg("measure %d leads by %.1f standard errors, by %s", measure, lead,
                         by_side ? "side" : "file order");
        }
}

static void neither_duellist_has_a_head_start(void **state) {
    (void)state;
    check_level(duel, MEASURE_COUNT, check_cases(150, 2000));
}

static void neither_line_gains_ground_in_a_shove(void **state) {
    (void)state;
    check_level(shove, PACE + 1, check_cases(80, 500));
}

// The same units with the same luck, under each other's team number, fight the very same battle.
static void a_teams_number_decides_nothing(void **state) {
    (void)state;
    static const char *const rules[] = {"classic", "gritty", "brawl"};
    for (int seed = 0; seed < check_cases(3, 30); seed++) {
#define ARMY(x)                                                                                    \
    "{units: [{unit: swordsman, at: [" x "2, 0], count: 2}, {unit: archer, at: [" x                \
    "6, 3]}, {unit: wick, at: [" x "3, -2]}, {unit: healer, at: [" x "5, 0]}]}"
        Fight *fights[2];
        for (int swapped = 0; swapped < 2; swapped++) {
            Fight *fight = fights[swapped] =
                fight_parse("rules: %s\nteams: [" ARMY("-") "," ARMY("") "]", rules[seed % 3]);
            Battlefield *field = battle_tamper(fight_start(fight, seed)->battle);
            for (int id = 0; id < field->units.count; id++) {
                Unit *unit = &field->units.items[id];
                unit->team = unit->home = unit->origin = unit->team ^ swapped;
            }
            fight_run(fight, (float)check_cases(6, 30));
        }
        assert_at_least(fight_count(fights[0], EVENT_HIT, NO_OWNER), 1);
        for (int id = 0; id < fights[0]->field->units.count; id++) {
            const Unit *one = fight_unit(fights[0], id), *other = fight_unit(fights[1], id);
            assert_near(v3_distance(one->body.center, other->body.center), 0, 0);
            assert_near(one->damage_dealt, other->damage_dealt, 0);
        }
        fight_end(fights[0]);
        fight_end(fights[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_duellist_has_a_head_start),
        cmocka_unit_test(neither_line_gains_ground_in_a_shove),
        cmocka_unit_test(a_teams_number_decides_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
