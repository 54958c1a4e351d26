// Where the seams fall must not decide who wins.
#include "physics/state/state.h"
#include "tests/support/fight.h"

enum { PAIR_OF_UNITS = 26 }; // bodies

// The share of some even fights that Red wins, with the battle moved by `shift` on both axes.
static double red_wins(int fights, float shift, int world_bodies) {
    int wins = 0, seam_contacts = 0;
    for (int seed = 1; seed <= fights; seed++) {
        Fight *fight = fight_parse(
            "time_limit: 60\n"
            "teams:\n"
            "  - {name: Red, units: [{unit: swordsman, at: [%g, %g], count: 4, spacing: 0.6}]}\n"
            "  - {name: Blue, units: [{unit: swordsman, at: [%g, %g], count: 4, spacing: 0.6}]}\n",
            shift - 1, shift, shift + 1, shift);
        fight_start(fight, seed);
        battle_tamper(fight->battle)->physics->def.world_bodies = world_bodies;
        while (fight_tick(fight))
            seam_contacts += physics_stats(fight->field->physics).seam_contacts;
        wins += fight->result->winner == 0;
        fight_end(fight);
    }
    assert_int_equal(seam_contacts > 0, world_bodies > 0);
    return (double)wins / fights;
}

static void neither_seams_nor_their_place_change_the_win_rate(void **state) {
    (void)state;
    int fights = check_cases(8, 120);
    double whole = red_wins(fights, 0, 0), cut = red_wins(fights, 0, PAIR_OF_UNITS);
    double shifted = red_wins(fights, 37.7f, PAIR_OF_UNITS);
    print_message("Red wins %.3f whole, %.3f cut, %.3f cut and shifted\n", whole, cut, shifted);
    // Three standard errors of the difference between two even rates.
    double margin = 3 * sqrt(2 * 0.25 / fights);
    assert_near(cut, whole, margin);
    assert_near(shifted, cut, margin);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_seams_nor_their_place_change_the_win_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
