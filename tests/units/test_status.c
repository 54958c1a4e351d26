// How statuses meet each other, and how long they last.
#include "tests/support/strike.h"

static void the_order_of_arrival_leaves_no_trace(void **state) {
    (void)state;
    Statuses one = {0}, other = {0};
    status_add(&one, STATUS_INSPIRED, 2, 7)->pace = 1.3f;
    status_add(&one, STATUS_STUNNED, 1, 7);
    status_add(&other, STATUS_HELD, INFINITY, 3);
    status_add(&other, STATUS_STUNNED, 1, 7);
    status_add(&other, STATUS_INSPIRED, 2, 7)->pace = 1.3f;
    status_end(&other, STATUS_HELD);
    assert_int_equal(one.count, 2);
    assert_int_equal(other.count, 2);
    for (int i = 0; i < 2; i++) {
        assert_ptr_equal(one.items[i].def, other.items[i].def);
        assert_near(one.items[i].pace, other.items[i].pace, 0);
        assert_near(one.items[i].seconds, other.items[i].seconds, 0);
    }
    array_free(&one);
    array_free(&other);
}

static void the_longer_stun_stays_and_the_newer_of_the_rest(void **state) {
    (void)state;
    for (StatusKind kind = 0; kind < STATUS_COUNT; kind++) {
        Statuses statuses = {0};
        status_add(&statuses, kind, 3, 0);
        status_add(&statuses, kind, 1, 1);
        assert_int_equal(statuses.count, 1);
        bool longer = kind == STATUS_STUNNED || kind == STATUS_ROOTED;
        assert_near(status_left(&statuses, kind), longer ? 3 : 1, 0);
        array_free(&statuses);
    }
}

static void fire_and_ice_end_each_other(void **state) {
    (void)state;
    Statuses statuses = {0};
    status_add(&statuses, STATUS_BURNING, 3, 0);
    status_add(&statuses, STATUS_FROZEN, 3, 0);
    assert_false(status_has(&statuses, STATUS_BURNING));
    status_add(&statuses, STATUS_BURNING, 3, 0);
    assert_false(status_has(&statuses, STATUS_FROZEN));
    assert_true(status_has(&statuses, STATUS_BURNING));
    array_free(&statuses);
}

static void each_kind_lasts_its_time_in_a_battle_and_is_then_gone(void **state) {
    (void)state;
    for (StatusKind kind = 0; kind < STATUS_COUNT; kind++) {
        Fight *fight = strike_bench("classic", "{}", "{}");
        Statuses *statuses = &strike_unit(fight, STRUCK)->statuses;
        strike_unit(fight, STRUCK)->rope = (Rope){.holder = STRIKER, .length = 9, .least = 9};
        status_add(statuses, kind, 0.5f, STRIKER);
        fight_run(fight, 0.45f);
        assert_true(status_has(statuses, kind));
        fight_run(fight, 0.1f);
        assert_int_equal(statuses->count, 0);
        fight_end(fight);
    }
}

static void one_who_has_rallied_stands_for_as_long_as_it_ran(void **state) {
    (void)state;
    Fight *fight = strike_bench("{extends: gritty, morale: {flight: 1}}", "{}", "{}");
    Unit *unit = strike_unit(fight, STRUCK);
    for (int second = 0; second < 4; second++) {
        for (int tick = 0; tick < (second ? 60 : 30); tick++) {
            unit->condition.morale = -30;
            fight_tick(fight);
        }
        assert_int_equal(unit->modifiers.fleeing, second % 2 == 0);
    }
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_order_of_arrival_leaves_no_trace),
        cmocka_unit_test(the_longer_stun_stays_and_the_newer_of_the_rest),
        cmocka_unit_test(fire_and_ice_end_each_other),
        cmocka_unit_test(each_kind_lasts_its_time_in_a_battle_and_is_then_gone),
        cmocka_unit_test(one_who_has_rallied_stands_for_as_long_as_it_ran),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
