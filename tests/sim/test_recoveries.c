// A bad number is counted once, whatever had it.
#include "tests/support/fight.h"

static void spoil(Battlefield *field, BodyId body) {
    physics_apply_force(field->physics, body, v3(NAN, 0, 0));
}

static void a_unit_and_a_thing_each_count(void **state) {
    (void)state;
    Fight *fight = fight_parse("things: [{kind: crate, at: [0, 4]}]\n"
                               "teams: [{units: [{unit: swordsman, at: [0, 0], count: 2}]}]\n");
    Battlefield *field = battle_tamper(fight_start(fight, 1)->battle);
    const ThingState *crate = world_thing_state(field->world, 0);
    spoil(field, crate->body);
    fight_run(fight, 0.1f);
    assert_true(crate->gone);
    assert_int_equal(fight->result->recoveries, 1);
    spoil(field, field->units.items->body.parts[0]);
    fight_run(fight, 0.2f);
    assert_true(field->units.items->removed);
    assert_int_equal(fight->result->recoveries, 2);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_unit_and_a_thing_each_count)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
