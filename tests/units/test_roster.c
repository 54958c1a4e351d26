#include "tests/support/strike.h"

#include <string.h>

static int roster_size(void) {
    return catalog_count(fight_catalog(), &unit_schema);
}

static const UnitDef *roster_at(int index) {
    return catalog_at(fight_catalog(), &unit_schema, index);
}

static void every_faction_fills_every_role(void **state) {
    (void)state;
    const unsigned needed = 1u << UNIT_SWARM | 1u << UNIT_LINE | 1u << UNIT_RANGED |
                            1u << UNIT_SPECIALIST | 1u << UNIT_SPECTACLE;
    int factions = 0;
    for (int i = 0; i < roster_size(); i++) {
        int members = 0, first = -1;
        unsigned roles = 0;
        for (int k = roster_size() - 1; k >= 0; k--) {
            if (strcmp(roster_at(k)->faction, roster_at(i)->faction) != 0) continue;
            first = k;
            members += roster_at(k)->role != UNIT_EXTRA;
            roles |= 1u << roster_at(k)->role;
        }
        factions += first == i;
        assert_at_least(members, 7);
        assert_int_equal(roles & needed, needed);
    }
    assert_at_least(factions, 5);
}

// Lists a unit that fails, so that one run names them all.
static int fault(bool passed, const UnitDef *def, const char *what) {
    if (!passed) print_error("%s: %s\n", def->info.id, what);
    return !passed;
}

static void every_unit_stands(void **state) {
    (void)state;
    int faults = 0;
    for (int i = 0; i < roster_size(); i++) {
        const UnitDef *def = roster_at(i);
        Fight *fight =
            fight_parse("teams: [{units: [{unit: %s, at: [0, 0], order: idle}]}]", def->info.id);
        fight_run(fight_start(fight, 1), (float)check_cases(5, 30));
        faults += fault(fight_count(fight, EVENT_KNOCKDOWN, NO_OWNER) == 0, def, "fell");
        faults += fault(v3_length(v3_flat(fight_point(fight, 0, "com"))) < 1 + def->scale, def,
                        "wandered");
        faults += fault(fight->result->recoveries == 0, def, "had a recovery");
        fight_end(fight);
    }
    assert_int_equal(faults, 0);
}

static void every_unit_gets_where_it_is_sent(void **state) {
    (void)state;
    int faults = 0;
    for (int i = 0; i < roster_size(); i++) {
        const UnitDef *def = roster_at(i);
        Fight *fight = fight_parse(
            "time_limit: 25\n"
            "teams: [{units: [{unit: %s, at: [-9, -6], facing: 0, order: {move_to: [0, 0]}}]}]",
            def->info.id);
        bool arrived = false;
        for (fight_start(fight, 1); !arrived && fight_tick(fight);)
            arrived = v3_length(v3_flat(fight_point(fight, 0, "com"))) < 1 + unit_def_radius(def);
        faults += fault(arrived, def, "never arrived");
        faults += fault(fight_count(fight, EVENT_KNOCKDOWN, NO_OWNER) == 0, def, "fell on the way");
        fight_end(fight);
    }
    assert_int_equal(faults, 0);
}

static bool has_used(const Fight *fight, EventType type, const char *name) {
    for (int i = 0; i < fight->events.count; i++) {
        const Event *event = &fight->events.items[i];
        bool landed = type == EVENT_HIT && event->other == 0 && event->figures.damage > 2;
        if (event->type == type && (landed || (type != EVENT_HIT && event->unit == 0)) &&
            strcmp(event->name, name) == 0)
            return true;
    }
    return false;
}

static bool has_thrown(const Fight *fight, float speed) {
    for (int i = 0; i < fight->events.count; i++) {
        const Event *event = &fight->events.items[i];
        if (event->type == EVENT_LAUNCH && event->other == 0 && fabsf(event->size - speed) < 1e-3f)
            return true;
    }
    return false;
}

// Whether it waits for what this fight does not bring about, and is left to the tests of tricks.
static bool needs_a_scene(const AbilityDef *ability) {
    return ability->trigger == TRIGGER_DEATH || ability->trigger == TRIGGER_KILL ||
           ability->trigger == TRIGGER_BLOCK || ability_mourns(ability) || ability->conditions ||
           ability->target == AT_CORPSE || ability_effect(ability, 0)->effect == EFFECT_CURE;
}

// The weapon or effect that unit 0 has yet to use, or NULL.
static const char *job_left(const Fight *fight, const UnitDef *def) {
    if (def->weapon.def && !has_used(fight, EVENT_HIT, def->weapon.def->info.id))
        return def->weapon.def->info.id;
    for (int i = 0; i < def->abilities.count; i++) {
        const AbilityDef *ability = &def->abilities.items[i];
        const EffectDef *effect = ability_effect(ability, 0);
        if (!needs_a_scene(ability) && !has_used(fight, EVENT_ABILITY, effect_name(effect->effect)))
            return effect_name(effect->effect);
        if (effect->effect == EFFECT_THROW && !has_thrown(fight, effect->speed))
            return "throw, to the end";
    }
    return NULL;
}

static void every_unit_does_its_job(void **state) {
    (void)state;
    int faults = 0;
    for (int i = 0; i < roster_size(); i++) {
        const UnitDef *def = roster_at(i);
        bool siege = def->needs_crew;
        // Enemies who fight back feebly, and a hurt friend.
        Fight *fight = fight_parse(
            "time_limit: 40\n"
            "teams:\n"
            "  - units: [{unit: %s, at: [0, 0]}, {unit: {}, at: [-9, 9], order: idle}]\n"
            "  - units:\n"
            "      - unit: {health: 900, weapon: {extends: sword, mass: 0.4, multiplier: 1}}\n"
            "        at: [%d, 0]\n"
            "        count: 3\n"
            "        order: %s\n",
            def->info.id, siege ? 25 : 13, siege ? "hold" : "attack");
        for (int seed = 1; seed <= check_cases(1, 5); seed++) {
            strike_unit(fight_start(fight, seed), 1)->condition.health = 50;
            while (job_left(fight, def) && fight->result->reason == REASON_NONE)
                fight_run(fight, 0.25f);
            faults += fault(!job_left(fight, def), def, job_left(fight, def));
            faults += fault(fight->result->recoveries == 0, def, "had a recovery");
        }
        fight_end(fight);
    }
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_faction_fills_every_role),
        cmocka_unit_test(every_unit_stands),
        cmocka_unit_test(every_unit_gets_where_it_is_sent),
        cmocka_unit_test(every_unit_does_its_job),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
