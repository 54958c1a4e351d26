// Damage is read from the solver. The linker puts a wrapper round physics_impacts here, which
// scales the impulses that the game is told of and changes nothing else.
#include "tests/support/strike.h"

enum { MOST_IMPACTS = 256 };

static float told = 1;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
const Impact *__real_physics_impacts(const Physics *physics, GroupId id, int *count);

const Impact *__wrap_physics_impacts(const Physics *physics, GroupId id, int *count) {
    static Impact scaled[MOST_IMPACTS];
    const Impact *impacts = __real_physics_impacts(physics, id, count);
    assert_at_most(*count, MOST_IMPACTS);
    for (int i = 0; i < *count; i++) {
        scaled[i] = impacts[i];
        scaled[i].impulse *= told;
    }
    return scaled;
}
// NOLINTEND(bugprone-reserved-identifier)

#define AGAINST(attacker, distance, order)                                                         \
    "teams:\n- units: [{unit: " attacker ", at: [-" distance ", 0], order: " order "}]\n"          \
    "- units: [{unit: {health: 100000}, at: [0, 0], order: idle, count: 4, spacing: 0.7}]\n"

static const struct {
    const char *weapon, *battle;
} cases[] = {
    {"club", AGAINST("clubman", "3", "attack")},
    {"sword", AGAINST("swordsman", "3", "attack")},
    {"spear", AGAINST("spearman", "3", "attack")},
    {"flail", AGAINST("flailman", "3", "attack")},
    {"boulder", AGAINST("rock_auntie", "8", "attack")},
    {"charge", AGAINST("{skeleton: horse, mass: 450, speed: 8}", "20", "{move_to: [30, 0]}")},
    {"trample", AGAINST("{skeleton: beast, mass: 3000, speed: 4}", "8", "{move_to: [30, 0]}")},
    {"fall", "teams: [{units: [{unit: {health: 1000}, at: [0, 0], height: 9, order: idle}]}]"},
};

// The damage of the first hit by a case's weapon; 0 if there is none.
static float first_damage(int index, int seed, float scale) {
    told = scale;
    Fight *fight = fight_start(fight_parse("%s", cases[index].battle), seed);
    while (strike_damage(fight, cases[index].weapon, NO_OWNER) == 0 && fight_seconds(fight) < 6)
        fight_tick(fight);
    for (const Event *event = fight->events.items;
         event != fight->events.items + fight->events.count; event++)
        if (event->type == EVENT_HIT)
            assert_near(event->figures.force * event->figures.contact_time, event->figures.impulse,
                        1e-4f * event->figures.impulse);
    float damage = strike_damage(fight, cases[index].weapon, NO_OWNER);
    fight_end(fight);
    return damage;
}

static void with_no_impulse_there_is_no_damage(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        float damage = 0;
        for (int seed = 1; seed <= check_cases(2, 8); seed++) {
            damage += first_damage(i, seed, 1);
            assert_near(first_damage(i, seed, 0), 0, 0);
        }
        if (damage == 0) fail_msg("%s does no harm anyway", cases[i].weapon);
    }
}

// Of those whose victim does not give before the hit is made.
static void half_the_impulse_is_half_the_damage(void **state) {
    (void)state;
    for (int i = 0; i < 4; i++)
        for (int seed = 1; seed <= check_cases(2, 8); seed++)
            assert_near(first_damage(i, seed, 0.5f) / first_damage(i, seed, 1), 0.5, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_impulse_there_is_no_damage),
        cmocka_unit_test(half_the_impulse_is_half_the_damage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
