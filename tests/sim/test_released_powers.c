// The abilities of the last release, laid over today's data as a mod, do what their files said.
#include "tests/support/powers.h"

// What an effect has done to its target, or to the enemy nearest its user, a tick after it.
typedef float Gauge(Fight *fight, const Event *use);

static const Status *status_of(Fight *fight, const Event *use, StatusKind kind) {
    const Status *status =
        status_find(&fight_unit(fight, use->other)->statuses, &status_kinds[kind]);
    assert_non_null(status);
    return status;
}

static float health(Fight *fight, const Event *use) {
    return fight_unit(fight, use->other)->condition.health;
}

static float pace(Fight *fight, const Event *use) {
    return status_of(fight, use, STATUS_INSPIRED)->pace;
}

static float exposure(Fight *fight, const Event *use) {
    return status_exposure(&fight_unit(fight, use->other)->statuses);
}

static float altitude(Fight *fight, const Event *use) {
    return fight_unit(fight, use->other)->modifiers.hover;
}

static float frozen_seconds(Fight *fight, const Event *use) {
    return status_of(fight, use, STATUS_FROZEN)->seconds;
}

static float fire_damage(Fight *fight, const Event *use) {
    return status_of(fight, use, STATUS_BURNING)->damage;
}

static float newcomers(Fight *fight, const Event *use) {
    (void)use;
    return (float)fight->field->units.count - 3;
}

static float leap_height(Fight *fight, const Event *use) {
    float rise = fight_unit(fight, use->unit)->body.velocity.z + 2 * GRAVITY * TICK_SECONDS;
    return rise * rise / (2 * GRAVITY);
}

static float size_of_next(Fight *fight, const Event *use, EventType type) {
    for (int seen = 0;; seen++) {
        while (seen == fight->events.count) {
            assert_at_most(fight->field->tick, use->tick + 3 * TICKS_PER_SECOND);
            fight_tick(fight);
        }
        const Event *event = &fight->events.items[seen];
        if (event->type == type && event->tick >= use->tick) return event->size;
    }
}

static float launch_speed(Fight *fight, const Event *use) {
    return size_of_next(fight, use, EVENT_LAUNCH);
}

static float blast_radius(Fight *fight, const Event *use) {
    return size_of_next(fight, use, EVENT_BLAST);
}

static void each_effect_has_the_size_that_it_had(void **state) {
    (void)state;
    static const struct {
        const char *unit, *effect;
        Gauge *gauge;
        float expected;
    } rows[] = {{"healer", "heal", health, 50 + 18},
                {"drummer", "aura", pace, 1.25f},
                {"hothead", "aura", exposure, 0.7f},
                {"toadstool", "aura", exposure, 1.5f},
                {"balloonist", "hover", altitude, 3.2f},
                {"snowballer", "freeze", frozen_seconds, 1.6f},
                {"reaper", "freeze", frozen_seconds, 1.5f},
                {"wick", "burn", fire_damage, 9},
                {"overtaker", "summon", newcomers, 2},
                {"frogman", "leap", leap_height, 3},
                {"wailer", "knock_back", launch_speed, 16},
                {"giant", "throw", launch_speed, 15},
                {"keg_runner", "explode", blast_radius, 2.8f}};
    Errors errors = {0};
    Catalog *catalog = catalog_load(
        (const char *[]){SOURCE_DIR "/data", SOURCE_DIR "/tests/released/mod"}, 2, &errors);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Fight *fight = NEW(Fight, 1);
        // Its tree would launch the victim first.
        bool gentle = !strcmp(rows[i].effect, "throw");
        const char *text = arena_printf(
            &fight->arena,
            "teams:\n"
            "- units: [{unit: {extends: %s%s}, at: [0, 0]}, {unit: {}, at: [-3, 2], order: idle}]\n"
            "- units: [{unit: {health: 900, weapon: sword}, at: [11, 0]}]\n",
            rows[i].unit, gentle ? ", weapon: none" : "");
        fight->def = battle_def_parse(catalog, "trial.yaml", text, &fight->arena, &errors);
        assert_non_null(fight->def);
        strike_unit(fight_start(fight, 1), 1)->condition.health = 50;
        Event use = powers_await(fight, rows[i].effect, 0, 20);
        fight_tick(fight);
        print_message("%s: %s\n", rows[i].unit, rows[i].effect);
        assert_near(rows[i].gauge(fight, &use), rows[i].expected, 0.1f * rows[i].expected);
        fight_end(fight);
    }
    errors_free(&errors);
    catalog_destroy(catalog);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_effect_has_the_size_that_it_had)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
