// Each check of the soak fails when its fault is planted, and failures shrink.
#include "base/files.h"
#include "base/save.h"
#include "cli/soak/case.h"
#include "system/clock.h"
#include "system/process/child.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <string.h>

static Unit *victim(Battle *battle) {
    return battle_tamper(battle)->units.items;
}

static Physics *physics_of(Battle *battle) {
    return battle_tamper(battle)->physics;
}

static BodyId torso_of(Battle *battle) {
    return victim(battle)->body.parts[victim(battle)->body.skeleton->torso];
}

static bool is_time(Battle *battle) {
    return battle_field(battle)->tick == 10;
}

static void plant_nothing(Battle *battle, int threads) {
    (void)battle, (void)threads;
}

static void plant_bad_force(Battle *battle, int threads) {
    (void)threads;
    if (is_time(battle)) physics_apply_force(physics_of(battle), torso_of(battle), v3(NAN, 0, 0));
}

static void plant_bad_state(Battle *battle, int threads) {
    (void)threads;
    victim(battle)->damage_dealt = NAN;
}

// Swaps the neck for a joint of the test's making, whose anchor is given from the head.
static void refit_neck(Battle *battle, JointDef joint) {
    Ragdoll *body = &victim(battle)->body;
    physics_remove_joint(physics_of(battle), body->joints[body->skeleton->head]);
    joint.a = torso_of(battle);
    joint.b = body->parts[body->skeleton->head];
    joint.anchor = v3_add(joint.anchor, physics_body(physics_of(battle), joint.b)->pose.position);
    joint.axis = V3_UP;
    physics_add_joint(physics_of(battle), &joint);
}

// It drifts apart on its long lever, and never mends.
static void plant_weak_joint(Battle *battle, int threads) {
    (void)threads;
    const Ragdoll *body = &victim(battle)->body;
    if (is_time(battle))
        refit_neck(battle,
                   (JointDef){.kind = JOINT_BALL, .anchor = v3(0, 0, 9), .firmness = 1e-6f});
    physics_apply_torque(physics_of(battle), body->parts[body->skeleton->head], v3(300, 0, 0));
}

// No angle is within both pairs of limits.
static void plant_impossible_limits(Battle *battle, int threads) {
    (void)threads;
    if (!is_time(battle)) return;
    refit_neck(battle, (JointDef){.kind = JOINT_HINGE, .low = 1, .high = 1.1f});
    refit_neck(battle, (JointDef){.kind = JOINT_HINGE, .low = -1.1f, .high = -1});
}

// The unit is taken away after 25 ticks of it, for which a body that is jammed would be let off.
static void plant_passing_gap(Battle *battle, int threads) {
    const Ragdoll *body = &victim(battle)->body;
    static int open_ticks;
    if (is_time(battle)) open_ticks = 0;
    open_ticks += physics_joint_gap(physics_of(battle), body->group) > 0.05f * body->height;
    if (open_ticks < 25)
        plant_weak_joint(battle, threads);
    else
        unit_remove(battle_tamper(battle), victim(battle), "script");
}

static void plant_loose_grip(Battle *battle, int threads) {
    (void)threads;
    Weapon *weapon = &victim(battle)->weapons[SIDE_RIGHT];
    if (is_time(battle)) physics_remove_joint(physics_of(battle), weapon->holders[0].joint);
    physics_apply_force(physics_of(battle), weapon->bodies[0], v3(0, 0, 300));
}

static void plant_high_ground(Battle *battle, int threads) {
    (void)threads;
    static MapDef map;
    static const float heights[] = {3, 3, 3, 3};
    map = *battle_def(battle)->map.def;
    map.terrain =
        (Terrain){.origin = {{-50, -50}}, .cell = 100, .columns = 2, .rows = 2, .heights = heights};
    battle_tamper(battle)->map = &map;
}

// The ground is where it should be for one tick in 20.
static void plant_flickering_ground(Battle *battle, int threads) {
    plant_high_ground(battle, threads);
    if (battle_field(battle)->tick % 20 == 0)
        battle_tamper(battle)->map = battle_def(battle)->map.def;
}

// A wall that is built anew round the torso, however that is pushed out.
static void plant_wall(Battle *battle, int threads) {
    (void)threads;
    static SolidId wall;
    physics_remove_solid(physics_of(battle), wall);
    Pose pose = {physics_body(physics_of(battle), torso_of(battle))->pose.position, QUAT_IDENTITY};
    wall = physics_add_solid(physics_of(battle),
                             &(SolidDef){.pose = pose, .half = v3(0.1f, 0.1f, 0.1f)});
}

static void plant_rising_corpse(Battle *battle, int threads) {
    (void)threads;
    if (!victim(battle)->alive)
        physics_apply_force(physics_of(battle), torso_of(battle), v3(0, 0, 1500));
}

static void plant_twitching_corpse(Battle *battle, int threads) {
    (void)threads;
    const Ragdoll *body = &victim(battle)->body;
    float force = battle_field(battle)->tick / 8 % 2 ? 60.0f : -20.0f;
    physics_apply_force(physics_of(battle), body->parts[body->skeleton->hands[SIDE_LEFT]],
                        v3(0, 0, force));
}

static void plant_endless_battle(Battle *battle, int threads) {
    (void)threads;
    ((BattleDef *)battle_def(battle))->time_limit = 1000;
}

static void plant_race(Battle *battle, int threads) {
    if (is_time(battle))
        physics_apply_force(physics_of(battle), torso_of(battle), v3((float)threads, 0, 0));
}

static bool is_a_copy(const Battle *battle) {
    static const Battle *original;
    if (battle_field(battle)->tick == 0) original = battle;
    return battle != original;
}

static void plant_bad_copy(Battle *battle, int threads) {
    (void)threads;
    if (is_a_copy(battle)) victim(battle)->kills = 1;
}

// It shows only once the original is gone, with nothing beside it to compare.
static void plant_copy_that_strays_later(Battle *battle, int threads) {
    (void)threads;
    if (is_a_copy(battle) && battle_field(battle)->tick == 200) victim(battle)->kills = 1;
}

static void plant_unlogged_effect(Battle *battle, int threads) {
    (void)threads;
    battle_commands(battle, &victim(battle)->kills);
}

static void plant_leak(Battle *battle, int threads) {
    (void)battle, (void)threads;
    static Arena never_released;
    arena_alloc(&never_released, 1, 64);
}

static void plant_crash(Battle *battle, int threads) {
    (void)threads;
    if (is_time(battle)) __builtin_trap();
}

static void plant_hang(Battle *battle, int threads) {
    (void)threads;
    if (is_time(battle)) clock_sleep(1e4);
}

static const struct {
    Tamper *tamper;
    Check check;
} PLANTS[] = {
    {plant_nothing, CHECK_PASSED},
    {plant_bad_force, CHECK_FINITE},
    {plant_bad_state, CHECK_FINITE},
    {plant_weak_joint, CHECK_JOINT_GAP},
    {plant_impossible_limits, CHECK_JOINT_LIMIT},
    {plant_passing_gap, CHECK_JOINT_GAP},
    {plant_loose_grip, CHECK_GRIP},
    {plant_high_ground, CHECK_UNDER_GROUND},
    {plant_flickering_ground, CHECK_UNDER_GROUND},
    {plant_wall, CHECK_IN_WALL},
    {plant_rising_corpse, CHECK_CORPSE_ENERGY},
    {plant_twitching_corpse, CHECK_CORPSE_REST},
    {plant_endless_battle, CHECK_ENDING},
    {plant_race, CHECK_THREADS},
    {plant_bad_copy, CHECK_COPY},
    {plant_copy_that_strays_later, CHECK_COPY},
    {plant_unlogged_effect, CHECK_LOG},
    {plant_leak, CHECK_MEMORY},
    {plant_crash, CHECK_CRASH},
    {plant_hang, CHECK_HANG},
};

// A worker that starts afresh finds its plant's place in the table in a file.
static void each_planted_fault_fails_its_check(void **state) {
    (void)state;
    static const char text[] =
        "{time_limit: 20, script: [{time: 3, unit: 0, kill: true}, {name: commands}, "
        "{time: 1, unit: 1, control: {move: [1, 0]}}], teams: [{units: "
        "[{unit: swordsman, at: [0, 0]}, {unit: swordsman, at: [0, 30]}]}]}";
    Fight *fight = fight_parse(text);
    const Node *tree = node_parse("", text, strlen(text), scratch_arena(), scratch_errors());
    int wrong = 0;
    for (int i = 0; i < COUNT_OF(PLANTS); i++) {
        scratch_write("plant", "%d", i);
        Trial trial = {.twice = true,
                       .patience = PLANTS[i].check == CHECK_HANG ? 1 : 120,
                       .tamper = PLANTS[i].tamper};
        Finding finding = trial_run(fight->def, tree, &trial).finding;
        if (finding.check == PLANTS[i].check) continue;
        print_error("planted %s, found %s: %s\n", check_name(PLANTS[i].check),
                    check_name(finding.check), finding.detail);
        wrong++;
    }
    fight_end(fight);
    assert_int_equal(wrong, 0);
}

static void crash_on_two_quick_units(Battle *battle, int threads) {
    (void)threads;
    int quick = 0;
    for (int i = 0; i < battle_field(battle)->units.count; i++)
        quick += battle_field(battle)->units.items[i].def->speed == 7;
    if (quick >= 2) __builtin_trap();
}

static void a_failure_shrinks_to_its_cause_and_is_saved(void **state) {
    (void)state;
    scratch_write(
        "large.yaml",
        "solver: crowd\nmap: meadow\ntime_limit: 30\nscript: [{time: 1, unit: 0, kill: "
        "true}]\nteams:\n"
        "- units: [{unit: slow, at: [-9, 0], count: 4}]\n"
        "- units: [{unit: archer, at: [9, 9]}, {unit: quick, at: [9, 0], count: 8, order: hold}]\n"
        "definitions: {units: [{id: slow, extends: clubman, speed: 1}, {id: quick, extends: "
        "clubman, health: 5, speed: 7}]}");
    Finding finding = {.check = CHECK_CRASH};
    const Node *small =
        case_shrink(fight_catalog(), node_load("large.yaml", scratch_arena(), scratch_errors()),
                    &(Trial){.patience = 120, .tamper = crash_on_two_quick_units}, 60, &finding,
                    scratch_arena());
    assert_true(case_save(small, "small", scratch_errors()));
    assert_string_equal(scratch_run(0, "cat small/battle.yaml small/mod/*/*").out,
                        "format: 1\nsolver: crowd\ntime_limit: 2\nteams:\n- units:\n  - {unit: "
                        "quick, at: [9, 0], count: 2}\n"
                        "format: 1\nextends: clubman\nspeed: 7\n");
    scratch_run(0, "fracas run small/battle.yaml --data small/mod");
}

static void crash_on_a_jump(Battle *battle, int threads) {
    (void)threads;
    int commands;
    battle_commands(battle, &commands);
    if (commands && victim(battle)->control.jump) __builtin_trap();
}

static void a_stream_of_commands_shrinks_in_fewer_trials_than_it_has_commands(void **state) {
    (void)state;
    enum { COMMANDS = 100, TRIALS = 40 };
    const char *text = "time_limit: 2\nteams: [{units: [{unit: clubman, at: [0, 0]}]}]\n"
                       "script:\n- {name: commands}\n";
    for (int i = 0; i < COMMANDS; i++)
        text = arena_printf(scratch_arena(), "%s- {time: %g, unit: 0, control: {%s: true}}\n", text,
                            0.02 * i, i == 37 ? "jump" : "parry");
    scratch_write("jump", "%s", "");
    Finding finding = {.check = CHECK_CRASH};
    const Node *small = case_shrink(
        fight_catalog(), node_parse("", text, strlen(text), scratch_arena(), scratch_errors()),
        &(Trial){.patience = 120, .tamper = crash_on_a_jump}, TRIALS, &finding, scratch_arena());
    assert_int_equal(node_get(small, "script")->count, 2);
}

static void generated_battles_repeat_and_cover_the_data(void **state) {
    (void)state;
    ARRAY(const char *) texts = {0};
    for (int i = 0; i < 150; i++)
        array_push(&texts, node_text(case_generate(fight_catalog(), 5, i, true, scratch_arena()),
                                     scratch_arena()));
    assert_string_equal(
        node_text(case_generate(fight_catalog(), 5, 7, true, scratch_arena()), scratch_arena()),
        texts.items[7]);
    ARRAY(const char *) wanted = {0};
    static const char *const features[] = {
        "mass: ", "swings:", "skeletons:", "shove: ", "kill: ", "spacing: "};
    for (int i = 0; i < COUNT_OF(features); i++)
        array_push(&wanted, features[i]);
    for (const Schema *const *kind =
             (const Schema *[]){&unit_schema, &map_schema, &rules_schema, NULL};
         *kind; kind++)
        for (int i = 0; i < catalog_count(fight_catalog(), *kind); i++)
            array_push(&wanted, ((const DefInfo *)catalog_at(fight_catalog(), *kind, i))->id);
    for (int i = 0; i < wanted.count; i++) {
        int k = 0;
        while (k < texts.count && !strstr(texts.items[k], wanted.items[i]))
            k++;
        if (k == texts.count) fail_msg("no battle has '%s'", wanted.items[i]);
    }
    array_free(&texts);
    array_free(&wanted);
}

static const char *hash_of(const char *battle) {
    Ran ran = scratch_run(0, "fracas run %s --seconds 0.5 --threads 1 --json", battle);
    return json_string_value(json_object_get(scratch_json(ran.out), "hash"));
}

// Its picture is not beside the mod that it is saved in.
static void a_changed_map_with_a_height_image_is_saved_whole(void **state) {
    (void)state;
    const Node *battle = NULL;
    for (int i = 0; !battle && i < 1000; i++) {
        battle = case_generate(fight_catalog(), 5, i, true, scratch_arena());
        if (!strstr(node_get(battle, "map")->text, "odd-tarn")) battle = NULL;
    }
    assert_non_null(battle);
    scratch_write("whole.yaml", "%s", node_text(battle, scratch_arena()));
    assert_true(case_save(battle, "saved", scratch_errors()));
    assert_string_equal(hash_of("saved/battle.yaml --data saved/mod"), hash_of("whole.yaml"));
}

static int serve(void) {
    Errors errors = {0};
    size_t size;
    const char *plant =
        file_exists("plant") ? file_read("plant", 1, &size, &errors.arena, &errors) : NULL;
    Tamper *crash = file_exists("jump") ? crash_on_a_jump : crash_on_two_quick_units;
    trial_serve(fight_catalog(), plant ? PLANTS[strtol(plant, NULL, 10)].tamper : crash, &errors);
    return 1;
}

int main(void) {
    if (child_errand()) return serve();
    const struct CMUnitTest tests[] = {
        scratch_test(each_planted_fault_fails_its_check),
        scratch_test(a_failure_shrinks_to_its_cause_and_is_saved),
        scratch_test(a_stream_of_commands_shrinks_in_fewer_trials_than_it_has_commands),
        scratch_test(a_changed_map_with_a_height_image_is_saved_whole),
        scratch_test(generated_battles_repeat_and_cover_the_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
