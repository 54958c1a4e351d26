// The state tables name everything, and the hash shows a change in any of it.
#include "sim/battle_state.h"
#include "tests/support/fight.h"

#include <string.h>

enum { MOST_TYPES = 128, MOST_MEMBERS = 96 };

// Every table that a battle's leads to, and which members of each a change has been seen in.
typedef struct Survey {
    const StateType *types[MOST_TYPES];
    bool changed[MOST_TYPES][MOST_MEMBERS];
    int count;
    Battle *battle;
    uint64_t hash;
} Survey;

static int type_number(Survey *survey, const StateType *type) {
    for (int i = 0; i < survey->count; i++)
        if (survey->types[i] == type) return i;
    assert_true(survey->count < MOST_TYPES && type->member_count <= MOST_MEMBERS);
    survey->types[survey->count] = type;
    return survey->count++;
}

static void list_types(Survey *survey, bool hashed_only) {
    type_number(survey, &battle_state);
    for (int i = 0; i < survey->count; i++)
        for (int k = 0; k < survey->types[i]->member_count; k++) {
            const StateMember *member = &survey->types[i]->members[k];
            if (member->type && (!hashed_only || member->role == STATE_ROLE_HASHED))
                type_number(survey, member->type);
        }
}

static void check_whole(const StateType *type) {
    uint8_t *used = NEW(uint8_t, type->size), *named = NEW(uint8_t, type->size);
    memset(used, UINT8_MAX, type->size);
    type->clear_padding(used);
    for (const StateMember *member = type->members; member < type->members + type->member_count;
         member++) {
        bool raw = member->role == STATE_ROLE_HASHED && member->kind <= STATE_KIND_FLOATS;
        if (member->kind == STATE_KIND_STRUCT)
            assert_int_equal(member->size % member->type->size, 0);
        if (member->type && member->item_size)
            assert_int_equal(member->item_size, member->type->size);
        for (size_t at = member->offset; at < member->offset + member->size; at++) {
            if (named[at]++) fail_msg("%s.%s is named twice", type->name, member->name);
            if (raw && !used[at]) fail_msg("%s.%s has padding", type->name, member->name);
        }
    }
    for (size_t at = 0; at < type->size; at++)
        if (used[at] && !named[at])
            fail_msg("the table of %s lacks the member at byte %zu", type->name, at);
    free(used);
    free(named);
}

static void each_table_names_every_member_once(void **state) {
    (void)state;
    if (!battle_state.clear_padding) skip(); // only GCC tells
    Survey survey = {0};
    list_types(&survey, false);
    assert_at_least(survey.count, 60);
    for (int i = 0; i < survey.count; i++)
        check_whole(survey.types[i]);
}

static void expect_change(Survey *survey, const StateType *type, const StateMember *member) {
    if (battle_hash(survey->battle) == survey->hash)
        fail_msg("a change in %s.%s leaves the hash as it was", type->name, member->name);
    survey->changed[type_number(survey, type)][member - type->members] = true;
}

static void flip(Survey *survey, const StateType *type, const StateMember *member, char *byte) {
    *byte ^= 1;
    expect_change(survey, type, member);
    *byte ^= 1;
}

static void change_struct(Survey *survey, const StateType *type, char *value);

static void change_member(Survey *survey, const StateType *type, const StateMember *member,
                          char *value) {
    char *at = value + member->offset;
    bool *changed = &survey->changed[type_number(survey, type)][member - type->members];
    if (member->kind <= STATE_KIND_FLOATS) {
        float last = 0;
        if (member->kind == STATE_KIND_FLOATS) memcpy(&last, at + member->size - 4, 4);
        if (*changed || isnan(last)) return;
        flip(survey, type, member, at + member->size - 1);
    } else if (member->kind >= STATE_KIND_LINK) {
        const void *pointer;
        memcpy(&pointer, at, sizeof pointer);
        if (*changed || !pointer) return;
        memset(at, 0, sizeof pointer);
        expect_change(survey, type, member);
        memcpy(at, &pointer, sizeof pointer);
    } else {
        int count;
        char *items = state_items(member, value, &count);
        if (!member->type && count && !*changed)
            flip(survey, type, member, items + (size_t)count * member->item_size - 1);
        for (int i = 0; member->type && i < count; i++)
            change_struct(survey, member->type, items + (size_t)i * member->type->size);
        *changed |= count > 0;
    }
}

static void change_struct(Survey *survey, const StateType *type, char *value) {
    for (int k = 0; k < type->member_count; k++)
        if (type->members[k].role == STATE_ROLE_HASHED)
            change_member(survey, type, &type->members[k], value);
}

// A little of everything: riders, shots of each kind, a deflector, ways round a wall, and a fall.
static Fight *busy_fight(void) {
    return fight_parse(
        "things: [{kind: wall, at: [0, 9]}, {kind: crate, at: [0, -9]},\n"
        "  {thing: keg, at: [20, -18]}, {thing: whirler, at: [-20, 20]}]\n"
        "teams:\n"
        "- units:\n"
        "  - {unit: lancer, at: [-4, 0]}\n"
        "  - {unit: archer, at: [-8, 2], count: 2}\n"
        "  - {unit: catapult, at: [-20, -4]}\n"
        "  - {unit: clubman, at: [-3, 9], order: {move_to: [9, 9]}}\n"
        "- units:\n"
        "  - {unit: {extends: swordsman, deflect: {}, health: 5000}, at: [2, 0]}\n"
        "  - {unit: clubman, at: [3, 9]}\n"
        "  - {unit: clubman, at: [20, 20], group: far}\n"
        "  - at: [-30, 30]\n"
        "    unit:\n"
        "      weapon: {extends: club, abilities: [{effect: heal}]}\n"
        "      abilities: [{effect: status, status: {abilities: [{effect: heal}]}}]\n"
        "script:\n"
        "- {time: 0.1, unit: 7, shove: [9000, 0, 3000]}\n"
        "- {time: 0.5, unit: 7, grab: {to: [-19, 10, 3]}}\n"
        "- {team: Blue, spawn: {unit: clubman, at: [-19, 20], order: idle}}\n"
        "- {name: boom, break: keg, every: 9, times: 2}\n"
        "- {when: {team: Red, alive_below: 1}, message: Gone}\n");
}

static void a_change_in_any_member_changes_the_hash(void **state) {
    (void)state;
    Fight *fight = fight_start(busy_fight(), 1);
    Survey survey = {.battle = fight->battle};
    list_types(&survey, true);
    for (int look = 0; look < 24; look++) {
        fight_run_on(fight, 0.25f);
        // These last for less than a tick, or are gone as soon as they are used.
        Battlefield *field = battle_tamper(fight->battle);
        Battle *copy = survey.battle = battle_clone(fight->battle, (BattleOptions){0});
        copy->field.units.items[0].condition.doom = copy->vitals.items[0].peril = "void";
        array_push(&copy->field.units.items[0].abilities.dues, (Due){0});
        array_push(&copy->field.powers.deaths, 0);
        physics_request_contact(copy->field.physics,
                                &(ContactDef){.a = field->units.items[0].body.parts[0]});
        physics_remove_solid(
            copy->field.physics,
            physics_add_solid(copy->field.physics, &(SolidDef){.pose.rotation = QUAT_IDENTITY}));
        survey.hash = battle_hash(copy);
        change_struct(&survey, &battle_state, (char *)copy);
        assert_int_equal(battle_hash(copy), survey.hash);
        battle_destroy(copy);
    }
    int unseen = 0;
    for (int i = 0; i < survey.count; i++)
        for (int k = 0; k < survey.types[i]->member_count; k++) {
            const StateMember *member = &survey.types[i]->members[k];
            if (member->role != STATE_ROLE_HASHED || survey.changed[i][k]) continue;
            print_error("the fight never used %s.%s\n", survey.types[i]->name, member->name);
            unseen++;
        }
    assert_int_equal(unseen, 0);
    fight_end(fight);
}

// That test takes the tables' word for what is hashed. This one does not.
static void each_kind_of_state_changes_the_hash(void **state) {
    (void)state;
    Fight *fight = fight_start(busy_fight(), 2);
    fight_run(fight, 1);
    uint64_t hashes[32] = {battle_hash(fight->battle)};
    int count = 1;
#define CHANGE(...)                                                                                \
    do {                                                                                           \
        Battle *copy = battle_clone(fight->battle, (BattleOptions){0});                            \
        Battlefield *field = battle_tamper(copy);                                                  \
        Unit *unit = &field->units.items[1];                                                       \
        (void)unit;                                                                                \
        __VA_ARGS__;                                                                               \
        hashes[count] = battle_hash(copy);                                                         \
        for (int i = 0; i < count; i++)                                                            \
            if (hashes[i] == hashes[count]) fail_msg("no change from %s", #__VA_ARGS__);           \
        count++;                                                                                   \
        battle_destroy(copy);                                                                      \
    } while (0)
    CHANGE(unit->condition.health -= 1);
    CHANGE(unit->condition.durability[0] += 1);
    CHANGE(rng_next(&unit->rng));
    CHANGE(rng_next(&copy->turns));
    CHANGE(unit->mind.order.kind = ORDER_HOLD);
    CHANGE(unit->possessed = true);
    CHANGE(unit->control.attack = true);
    CHANGE(unit->def = catalog_find(fight_catalog(), &unit_schema, "clubman"));
    CHANGE(unit->body.gait.wait += 0.01f);
    CHANGE(unit->weapons[SIDE_RIGHT].rest += 1);
    CHANGE(field->units.items[8].abilities.slots.items[0].rest += 1);
    CHANGE(status_add(&unit->statuses, STATUS_BURNING, 1, NO_OWNER));
    CHANGE(unit->animator.gesture.def = catalog_at(fight_catalog(), &gesture_schema, 0));
    CHANGE(unit->animator.gesture.def = catalog_at(fight_catalog(), &gesture_schema, 1));
    CHANGE(physics_apply_force(field->physics, unit->body.parts[0], V3_X));
    CHANGE(physics_remove_joint(field->physics, unit->body.joints[1]));
    CHANGE(physics_set_passive(field->physics, unit->body.group, true));
    CHANGE(projectiles_launch(field->projectiles, field->physics,
                              &(Shot){.weapon = unit->def->weapon.def}));
    CHANGE(world_admit(field->world, (Stature){1, 4, 1, false}));
    CHANGE(flow_aim(copy->spawner.routes.items[0].flow, &V3_ZERO, 1));
    CHANGE(copy->victory.held_ticks[0]++);
    CHANGE(copy->script.tripwires.count = 0);
    CHANGE(field->tick = ++copy->result.ticks);
    CHANGE(field->tick++, copy->result.winner = 0);
    CHANGE(field->tick++, copy->result.winner = 1);
    assert_int_equal(battle_hash(fight->battle), hashes[0]);
    fight_end(fight);
}

static uint64_t duel_hash(const char *unit, const char *more) {
    Fight *fight = fight_parse("teams: [{units: [{unit: %s, at: [-2, 0]}]},\n"
                               "        {units: [{unit: archer, at: [2, 0]}]}]\n%s",
                               unit, more);
    fight_run(fight_start(fight, 1), 2);
    uint64_t hash = battle_hash(fight->battle);
    fight_end(fight);
    return hash;
}

static void names_looks_costs_and_the_time_limit_are_no_part_of_it(void **state) {
    (void)state;
    uint64_t plain = duel_hash("clubman", "");
    assert_int_equal(duel_hash("clubman", "time_limit: 2"), plain);
    assert_int_equal(
        duel_hash("fop", "definitions: {units: [{id: fop, extends: clubman, name: Fop, cost: 7,\n"
                         "  skin: '#123456', girth: 1.2, look: [{shape: box, size: [1, 1, 1]}]}]}"),
        plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_table_names_every_member_once),
        cmocka_unit_test(a_change_in_any_member_changes_the_hash),
        cmocka_unit_test(each_kind_of_state_changes_the_hash),
        cmocka_unit_test(names_looks_costs_and_the_time_limit_are_no_part_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
