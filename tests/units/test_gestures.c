// Limb goals, and the gestures that units make with them.
#include "tests/support/strike.h"

#include <string.h>

#define ALONE "teams: [{units: [{unit: %s, at: [0, 0], facing: 0, order: idle}]}]\n"
#define WINNER                                                                                     \
    "teams: [{units: [{unit: %s, at: [0, 0], facing: 0}]},"                                        \
    " {units: [{unit: clubman, at: [45, 0], order: idle}]}]\n"                                     \
    "script: [{time: 0, unit: 1, kill: true}]\n"

static Vec3 tip(const Fight *fight, int unit, const char *part) {
    const Ragdoll *body = &fight_unit(fight, unit)->body;
    return ragdoll_limb_tip(body, fight->field->physics, skeleton_find(body->skeleton, part));
}

static const BodyState *part_of(const Fight *fight, int unit, const char *part) {
    const Ragdoll *body = &fight_unit(fight, unit)->body;
    return physics_body(fight->field->physics, body->parts[skeleton_find(body->skeleton, part)]);
}

// Where the end of a limb is in the torso's frame.
static Vec3 on_torso(const Fight *fight, int unit, const char *part) {
    return pose_local(part_of(fight, unit, "torso")->pose, tip(fight, unit, part));
}

static void run_on(Fight *fight, float seconds) {
    for (int tick = 0; (float)tick < seconds * TICKS_PER_SECOND; tick++)
        fight_tick(fight);
}

// Has unit 0 reach for a place for some seconds, and returns how far short it ends.
static float reach_for(Fight *fight, const char *part, Vec3 place, float seconds) {
    Ragdoll *body = &strike_unit(fight, 0)->body;
    LimbGoal goal = {skeleton_find(body->skeleton, part), place, .strength = 1};
    body->hand_busy[SIDE_RIGHT] = true;
    for (int tick = 0; (float)tick < seconds * TICKS_PER_SECOND; tick++) {
        ragdoll_reach(body, battle_tamper(fight->battle)->physics, &goal);
        fight_tick(fight);
    }
    return v3_distance(tip(fight, 0, part), place);
}

static void a_hand_of_any_size_reaches_its_goal(void **state) {
    (void)state;
    static const char *const units[] = {"{scale: 0.5, character: {}}", "{character: {}}",
                                        "{scale: 4, character: {}}"};
    for (int seed = 0; seed < check_cases(6, 60); seed++) {
        Fight *fight = fight_start(fight_parse(ALONE, units[seed % 3]), seed);
        float scale = fight_unit(fight, 0)->body.scale;
        Rng rng = rng_make((uint64_t)seed, 0);
        Vec3 way = v3(rng_range(&rng, 0.2f, 1), rng_range(&rng, -1, 0.3f), rng_range(&rng, -1, 1));
        Vec3 place =
            v3_mad(v3(0, -0.22f, 1.4f), v3_unit_or(way, V3_X), rng_range(&rng, 0.3f, 0.5f));
        assert_at_most(reach_for(fight, "forearm_r", v3_scale(place, scale), 0.8f * sqrtf(scale)),
                       0.06f * scale);
        fight_end(fight);
    }
}

static void the_world_overpowers_a_goal_and_none_tows_the_body(void **state) {
    (void)state;
    Fight *fight =
        fight_parse("things: [{kind: wall, at: [0.55, 0], size: [0.2, 4, 3]}]\n" ALONE, "{}");
    assert_at_least(reach_for(fight_start(fight, 1), "forearm_r", v3(0.9f, -0.2f, 1.4f), 2), 0.45);
    fight_end(fight);
    fight = fight_start(fight_parse(ALONE, "{}"), 1);
    reach_for(fight, "forearm_r", v3(50, 0, 1.4f), 3);
    assert_at_least(tip(fight, 0, "forearm_r").x, 0.45);
    assert_at_most(v3_length(v3_flat(fight_unit(fight, 0)->body.center)), 0.3);
    assert_at_most(fight->result->max_joint_gap, 0.02);
    fight_end(fight);
}

static void a_gesture_moves_any_part(void **state) {
    (void)state;
    Fight *fight = fight_parse(WINNER, "{extends: mammoth, crew: []}");
    float hanging = tip(fight_start(fight, 1), 0, "trunk").z, highest = 0;
    while (fight_seconds(fight) < 3) {
        fight_tick(fight);
        highest = maxf(highest, tip(fight, 0, "trunk").z);
    }
    assert_at_least(highest, hanging + 1.2f);
    fight_end(fight);
}

static void the_fallen_get_up_by_hands_and_knees(void **state) {
    (void)state;
    int seeds = check_cases(8, 80), on_back = 0, crawled = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        Vec3 shove = v3_scale(v3_from_yaw(2.4f * (float)seed), 380);
        Fight *fight = fight_parse(ALONE "script: [{time: 0.5, unit: 0, shove: [%g, %g, 0]}]",
                                   seed % 2 ? "{}" : "swordsman", (double)shove.x, (double)shove.y);
        const Ragdoll *body = &fight_unit(fight_start(fight, seed), 0)->body;
        while (body->stance != STANCE_RISING && fight_seconds(fight) < 5)
            fight_tick(fight);
        on_back += quat_rotate(part_of(fight, 0, "torso")->pose.rotation, V3_X).z > 0;
        int on_all_fours = 0;
        for (float end = fight_seconds(fight) + 3; body->stance != STANCE_UP; fight_tick(fight)) {
            assert_at_most(fight_seconds(fight), end);
            Pose torso = part_of(fight, 0, "torso")->pose;
            on_all_fours += quat_rotate(torso.rotation, V3_X).z < -0.6f &&
                            torso.position.z > 0.33f &&
                            part_of(fight, 0, "forearm_l")->touching & LAYER_TERRAIN &&
                            tip(fight, 0, "thigh_l").z < 0.15f;
        }
        crawled += on_all_fours >= 6;
        run_on(fight, 1);
        assert_int_equal(body->stance, STANCE_UP);
        fight_end(fight);
    }
    assert_at_least(on_back, 2);
    assert_at_least(crawled, 0.85 * seeds);
}

static void arms_come_out_in_a_stumble(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        Fight *fight =
            fight_parse(ALONE "script: [{time: 0.2, unit: 0, shove: [-190, 0, 0]}]", "{}");
        float out = 0;
        for (fight_start(fight, seed); fight_seconds(fight) < 1; fight_tick(fight))
            out = maxf(out, on_torso(fight, 0, "forearm_l").y - on_torso(fight, 0, "forearm_r").y);
        assert_at_least(out, 1.1);
        fight_end(fight);
    }
}

// The metres that a hand travels about the torso in the last second of a long fall.
static float flailing(const char *unit, const char *script) {
    Fight *fight = fight_parse(
        "teams: [{units: [{unit: %s, at: [0, 0], height: 25, order: idle}]}]\n%s", unit, script);
    fight_run(fight_start(fight, 1), 1);
    float travel = 0;
    while (fight_seconds(fight) < 2) {
        Vec3 before = on_torso(fight, 0, "forearm_l");
        fight_tick(fight);
        travel += v3_distance(before, on_torso(fight, 0, "forearm_l"));
    }
    fight_end(fight);
    return travel;
}

static void the_living_flail_in_the_air_even_when_stunned(void **state) {
    (void)state;
    static const char *const scripts[] = {"", "script: [{time: 0, unit: 0, lift: false}]"};
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        float limp = flailing("{character: {extends: plain, reflexes: {flail: none}}}", scripts[i]);
        assert_at_least(flailing("{}", scripts[i]), maxf(2.5f, 1.5f * limp));
    }
}

static void a_light_blow_is_flinched_from_and_a_heavy_one_clutched(void **state) {
    (void)state;
    for (int heavy = 0; heavy <= 1; heavy++) {
        Fight *fight = strike_bench("classic", "swordsman", "{}");
        Ragdoll *body = &strike_unit(fight, STRUCK)->body;
        ragdoll_flinch(body, body->skeleton->pelvis, V3_ZERO, heavy ? 0.8f : 0.2f);
        run_on(fight, heavy ? 1.1f : 0.45f);
        Vec3 hand = tip(fight, STRUCK, "forearm_l"), head = fight_point(fight, STRUCK, "head");
        assert_at_most(
            v3_distance(hand, heavy ? part_of(fight, STRUCK, "pelvis")->pose.position : head),
            0.36);
        assert_true((head.z < 1.35f) == heavy);
        run_on(fight, 2);
        assert_at_least(fight_point(fight, STRUCK, "head").z, 1.5);
        fight_end(fight);
    }
}

static void a_unit_looks_at_its_enemy(void **state) {
    (void)state;
    for (int side = -1; side <= 1; side += 2) {
        Fight *fight = fight_parse(
            "teams: [{units: [{unit: {}, at: [0, 0], facing: 0, order: {move_to: [30, 0]}}]},"
            " {units: [{unit: {}, at: [15, %d], order: idle}]}]",
            14 * side);
        fight_run(fight_start(fight, 1), 1);
        float glance = 0;
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++, fight_tick(fight))
            glance += v3_yaw(quat_rotate(part_of(fight, 0, "head")->pose.rotation, V3_X)) /
                      TICKS_PER_SECOND;
        assert_near(glance, (float)side * DEGREES(50), DEGREES(15));
        fight_end(fight);
    }
}

// How far a hand or the face ever gets from where it rests, in metres and radians.
static float restlessness(const char *unit, int seed) {
    Fight *fight = fight_parse(ALONE, unit);
    fight_run(fight_start(fight, seed), 0.9f);
    Vec3 hand = on_torso(fight, 0, "forearm_r"), other = on_torso(fight, 0, "forearm_l");
    float most = 0;
    while (fight_seconds(fight) < 13) {
        fight_tick(fight);
        most = maxf(most, maxf(v3_distance(hand, on_torso(fight, 0, "forearm_r")),
                               v3_distance(other, on_torso(fight, 0, "forearm_l"))));
        most =
            maxf(most, fabsf(v3_yaw(quat_rotate(part_of(fight, 0, "head")->pose.rotation, V3_X))));
    }
    fight_end(fight);
    return most;
}

static void the_idle_fidget(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        assert_at_least(restlessness("{}", seed), 0.45);
        assert_at_most(restlessness("{character: {extends: plain, fidgets: []}}", seed), 0.3);
    }
}

static void the_frightened_run_with_their_hands_up(void **state) {
    (void)state;
    Fight *fight = fight_parse("rules: gritty\nteams: [{units: [{unit: swordsman, at: [0, 0]}]},"
                               " {units: [{unit: knight, at: [4, 0], order: idle}]}]");
    fight_start(fight, 1);
    float height = 0;
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++, fight_tick(fight)) {
        strike_unit(fight, 0)->condition.morale = -30;
        if (tick >= 2 * TICKS_PER_SECOND)
            height +=
                (tip(fight, 0, "forearm_l").z - fight_point(fight, 0, "head").z) / TICKS_PER_SECOND;
    }
    assert_true(fight_unit(fight, 0)->fitness.fleeing);
    assert_at_least(height, 0);
    fight_end(fight);
}

static void every_winner_celebrates_and_keeps_its_feet(void **state) {
    (void)state;
    for (int i = 0; i < catalog_count(fight_catalog(), &unit_schema); i += check_cases(4, 1)) {
        const UnitDef *def = catalog_at(fight_catalog(), &unit_schema, i);
        Fight *fight = fight_parse(WINNER, def->info.id);
        for (int seed = 1; seed <= check_cases(1, 4); seed++) {
            // An engine leaves it to its crew.
            const Unit *unit = fight_unit(fight_start(fight, seed), def->needs_crew ? 2 : 0);
            int ticks = 0;
            float turning = 0;
            for (; fight_seconds(fight) < 5; fight_tick(fight)) {
                if (unit->body.stance == STANCE_DOWN)
                    fail_msg("%s fell, seed %d", def->info.id, seed);
                if (unit->performance.occasion != OCCASION_CHEER) continue;
                ticks++;
                float fastest = 0;
                for (int part = 0; part < unit->body.skeleton->parts.count; part++)
                    fastest = maxf(
                        fastest,
                        v3_length(
                            physics_body(fight->field->physics, unit->body.parts[part])->spin));
                turning += fastest * TICK_SECONDS;
            }
            if (ticks < 2 * TICKS_PER_SECOND || turning < 4)
                fail_msg("%s hardly cheered", def->info.id);
            assert_int_equal(fight->result->ticks, 1);
        }
        fight_end(fight);
    }
}

static void nobody_celebrates_a_draw(void **state) {
    (void)state;
    Fight *fight =
        fight_parse("time_limit: 1\nteams: [{units: [{unit: monk, at: [0, 0], order: hold}]},"
                    " {units: [{unit: monk, at: [20, 0], order: hold}]}]");
    for (fight_start(fight, 1); fight_seconds(fight) < 4; fight_tick(fight))
        for (int unit = 0; unit < 2; unit++)
            assert_int_not_equal(fight_unit(fight, unit)->performance.occasion, OCCASION_CHEER);
    fight_end(fight);
}

static Fight *user_of(const char *effect, int seed) {
    bool aimed = !strcmp(effect, "leap") || !strcmp(effect, "burn") || !strcmp(effect, "freeze");
    Fight *fight = fight_parse(
        "teams: [{units: [{at: [0, 0], unit: {speed: 0, abilities: [{effect: %s, range: 9, radius: "
        "1, "
        "haste: 1.1, target: %s%s}]}}]}, {units: [{unit: {}, at: [6, 0], order: idle}]}]",
        effect, aimed ? "enemy" : "self", strcmp(effect, "summon") ? "" : ", unit: rattler");
    return fight_start(fight, seed);
}

static void every_power_is_wound_up_and_released(void **state) {
    (void)state;
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        if (effect == EFFECT_THROW) continue;
        Fight *fight = user_of(effect_name(effect), (int)effect);
        Vec3 rest = on_torso(fight, 0, "forearm_l");
        float before = 0, after = 0;
        while (!fight_count(fight, EVENT_ABILITY, 0)) {
            assert_at_most(fight_seconds(fight), 2);
            before = maxf(before, v3_distance(rest, on_torso(fight, 0, "forearm_l")));
            fight_tick(fight);
        }
        rest = on_torso(fight, 0, "forearm_l");
        for (int tick = 0; tick < 20; tick++, fight_tick(fight))
            after = maxf(after, v3_distance(rest, on_torso(fight, 0, "forearm_l")));
        if (before < 0.25f || after < 0.15f)
            fail_msg("%s moved a hand %.2f m, and then %.2f m", effect_name(effect), before, after);
        fight_end(fight);
    }
}

static void a_fall_breaks_off_a_wind_up_but_not_a_lit_fuse(void **state) {
    (void)state;
    for (int keg = 0; keg <= 1; keg++) {
        Fight *fight = fight_parse("teams: [{units: [{unit: %s, at: [0, 0]}]},"
                                   " {units: [{unit: knight, at: [3, 0], order: idle}]}]",
                                   keg ? "keg_runner" : "overtaker");
        for (fight_start(fight, 1); fight_unit(fight, 0)->abilities.wind_up == 0; fight_tick(fight))
            assert_at_most(fight_seconds(fight), 3);
        ragdoll_knock_down(&strike_unit(fight, 0)->body, 1);
        run_on(fight, 1);
        assert_int_equal(fight_count(fight, EVENT_ABILITY, 0), keg);
        run_on(fight, 4.5f);
        assert_int_equal(fight_count(fight, EVENT_ABILITY, 0), 1);
        fight_end(fight);
    }
}

static void a_victim_is_thrown_forward_from_overhead(void **state) {
    (void)state;
    Fight *fight =
        fight_parse("teams: [{units: [{unit: {extends: giant, weapon: none}, at: [0, 0]}]},"
                    " {units: [{unit: {health: 9000}, at: [4, 0], order: idle}]}]");
    for (int seed = 1; seed <= check_cases(2, 12); seed++) {
        float highest = 0;
        for (fight_start(fight, seed); !fight_count(fight, EVENT_LAUNCH, NO_OWNER);
             fight_tick(fight)) {
            assert_at_most(fight_seconds(fight), 12);
            highest = maxf(highest, fight_point(fight, 1, "head").z);
        }
        assert_at_least(highest, fight_point(fight, 0, "head").z);
        run_on(fight, 1);
        assert_at_least(fight_unit(fight, 1)->body.center.x - fight_unit(fight, 0)->body.center.x,
                        7);
    }
    fight_end(fight);
}

// The box, on a unit's torso, that one of its hands keeps to between the first two shots of unit 0.
static Vec3 reloading(const char *shooter, int unit, const char *hand, Vec3 *least) {
    Fight *fight =
        fight_parse("teams: [{units: [{unit: %s, at: [0, 0], order: hold}]},"
                    " {units: [{unit: {health: 1e6, mass: 900}, at: [14, 0], order: idle}]}]",
                    shooter);
    assert_non_null(strike_await(fight_start(fight, 1), EVENT_SHOT, 6));
    run_on(fight, 0.3f);
    Vec3 most = *least = on_torso(fight, unit, hand);
    for (; fight_unit(fight, 0)->weapons[SIDE_RIGHT].phase == PHASE_RECOVER; fight_tick(fight)) {
        most = glms_vec3_maxv(most, on_torso(fight, unit, hand));
        *least = glms_vec3_minv(*least, on_torso(fight, unit, hand));
    }
    for (float end = fight_seconds(fight) + 6; fight_count(fight, EVENT_SHOT, 0) < 2;
         fight_tick(fight))
        assert_at_most(fight_seconds(fight), end);
    const Weapon *weapon = &fight_unit(fight, 0)->weapons[SIDE_RIGHT];
    if (weapon->def->second_hand != 0) assert_true(weapon->holders[1].joint.bits);
    fight_end(fight);
    return most;
}

static void shooters_and_crews_reload(void **state) {
    (void)state;
    Vec3 least, most = reloading("archer", 0, "forearm_l", &least);
    assert_at_most(least.x, -0.05); // at the quiver
    assert_at_least(most.z, 0.4);
    most = reloading("musketeer", 0, "forearm_l", &least);
    assert_at_least(most.z, 0.5); // at the top of the ramrod's stroke
    reloading("bombardier", 0, "forearm_r", &least);
    assert_at_most(least.x, -0.12);
    most = reloading("cannon", 2, "forearm_l", &least);
    assert_at_least(most.x, 0.38);
}

static void a_rock_is_kept_out_of_its_throwers_head(void **state) {
    (void)state;
    Fight *fight =
        fight_parse("teams: [{units: [{unit: rock_auntie, at: [0, 0]}]},"
                    " {units: [{unit: {health: 1e6, mass: 900}, at: [18, 0], order: idle}]}]");
    for (int seed = 1; seed <= check_cases(1, 8); seed++) {
        const Weapon *rock = &fight_unit(fight_start(fight, seed), 0)->weapons[SIDE_RIGHT];
        float radius = rock->def->shot->radius * rock->scale;
        for (run_on(fight, 0.6f); fight_seconds(fight) < 12; fight_tick(fight)) {
            const BodyState *head = part_of(fight, 0, "head");
            Pose load;
            if (weapon_load_pose(rock, fight->field->physics, &load))
                assert_at_least(v3_distance(load.position, head->pose.position),
                                radius + 0.5f * head->shape.radius);
        }
        assert_at_least(fight_count(fight, EVENT_SHOT, 0), 2);
    }
    fight_end(fight);
}

static void odd_choices_jam_nothing(void **state) {
    (void)state;
    Fight *fight = fight_parse(ALONE "script: [{time: 0.3, unit: 0, shove: [400, 0, 0]}]",
                               "{character: {extends: plain, reflexes: {rise: flail}}}");
    fight_run(fight_start(fight, 1), 7);
    assert_int_equal(fight_count(fight, EVENT_KNOCKDOWN, 0), 1);
    assert_int_equal(fight_unit(fight, 0)->body.stance, STANCE_UP);
    fight_end(fight);
    static const struct {
        const char *unit;
        EventType attack;
    } cases[] = {
        {"weapon: sword, abilities: [{effect: aura, haste: 1.1, cooldown: 0.4}]", EVENT_SWING},
        {"weapon: sword, abilities: [{effect: aura, haste: 1.1, cooldown: 0.9, gesture: raise}]",
         EVENT_SWING},
        {"weapon: {extends: javelin, cooldown: 0.5, swings: [{style: cut, arc: 30}]}", EVENT_SHOT},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        fight = fight_parse("teams: [{units: [{unit: {%s}, at: [0, 0]}]},"
                            " {units: [{unit: {health: 1e5}, at: [8, 0], order: idle}]}]",
                            cases[i].unit);
        fight_run(fight_start(fight, 1), 14);
        assert_at_least(fight_count(fight, cases[i].attack, 0), 4);
        fight_end(fight);
    }
}

static void a_wind_up_is_not_spent_on_the_dead(void **state) {
    (void)state;
    Fight *fight = fight_parse(
        "teams: [{units: [{unit: {abilities: [{effect: freeze, target: enemy, range: 9}]}, at: [0, "
        "0], order: hold}]},"
        " {units: [{unit: {}, at: [4, 0], order: idle}, {unit: {}, at: [7, 0], order: idle}]}]");
    for (fight_start(fight, 1); fight_unit(fight, 0)->abilities.wind_up == 0; fight_tick(fight))
        assert_at_most(fight_seconds(fight), 2);
    unit_kill(battle_tamper(fight->battle), strike_unit(fight, 1), "test", NO_OWNER);
    run_on(fight, 1.2f);
    assert_int_equal(fight_count(fight, EVENT_ABILITY, 0), 1);
    assert_true(fight_unit(fight, 2)->abilities.frozen > 0);
    fight_end(fight);
}

static void the_badly_hurt_hunch_only_near_an_enemy(void **state) {
    (void)state;
    for (int distance = 4; distance <= 12; distance += 8) {
        Fight *fight = fight_parse("teams: [{units: [{unit: swordsman, at: [0, 0], order: hold}]},"
                                   " {units: [{unit: {}, at: [%d, 0], order: idle}]}]",
                                   distance);
        Condition *condition = &strike_unit(fight_start(fight, 1), 0)->condition;
        condition->health = condition->damage_taken = 50;
        run_on(fight, 1.5f);
        assert_true((fight_point(fight, 0, "head").z < 1.3f) == (distance == 4));
        fight_end(fight);
    }
}

static void bad_gestures_are_refused(void **state) {
    (void)state;
    strike_refused(&gesture_schema, "loop: true", "needs `limbs` or a `body`");
    strike_refused(&gesture_schema, "body: [{time: 1}, {time: 0.5}]", "must be later");
    strike_refused(&gesture_schema, "body: [{time: 1}]\nrelease: 2", "after its last key");
    strike_refused(&gesture_schema,
                   "limbs: [{limb: head, lag: 1, path: [{time: 1, at: [0, 0, 0]}]}]", "left one");
#define WAG "{limbs: [{part: tail, path: [{time: 1, at: [0, 0, 0]}]}]}"
    strike_refused(&unit_schema, "character: {cheers: [" WAG "]}", "no such part");
    strike_refused(&unit_schema, "abilities: [{effect: heal, gesture: " WAG "}]", "no such part");
    strike_refused(&unit_schema, "weapon: {swings: [{gesture: " WAG "}]}", "no such part");
    // This loaded before there were gestures, so it must still.
    fight_end(fight_start(fight_parse(ALONE, "{extends: piglet, skeleton: horse, look: []}"), 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hand_of_any_size_reaches_its_goal),
        cmocka_unit_test(the_world_overpowers_a_goal_and_none_tows_the_body),
        cmocka_unit_test(a_gesture_moves_any_part),
        cmocka_unit_test(the_fallen_get_up_by_hands_and_knees),
        cmocka_unit_test(arms_come_out_in_a_stumble),
        cmocka_unit_test(the_living_flail_in_the_air_even_when_stunned),
        cmocka_unit_test(a_light_blow_is_flinched_from_and_a_heavy_one_clutched),
        cmocka_unit_test(a_unit_looks_at_its_enemy),
        cmocka_unit_test(the_idle_fidget),
        cmocka_unit_test(the_frightened_run_with_their_hands_up),
        cmocka_unit_test(every_winner_celebrates_and_keeps_its_feet),
        cmocka_unit_test(nobody_celebrates_a_draw),
        cmocka_unit_test(every_power_is_wound_up_and_released),
        cmocka_unit_test(a_fall_breaks_off_a_wind_up_but_not_a_lit_fuse),
        cmocka_unit_test(a_victim_is_thrown_forward_from_overhead),
        cmocka_unit_test(shooters_and_crews_reload),
        cmocka_unit_test(a_rock_is_kept_out_of_its_throwers_head),
        cmocka_unit_test(odd_choices_jam_nothing),
        cmocka_unit_test(a_wind_up_is_not_spent_on_the_dead),
        cmocka_unit_test(the_badly_hurt_hunch_only_near_an_enemy),
        cmocka_unit_test(bad_gestures_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
