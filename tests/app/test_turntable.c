// The workshop's stage, with no window.
#include "app/workshop/turntable_stage.h"
#include "app/workshop/wardrobe.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

// What a spell on the stage came to.
typedef struct Spell {
    float walked; // m: the farthest that it went
    int attacks;  // swings, shots, powers and blows of its side
    int swings, shots, hits;
    int most_units;
} Spell;

static void show(Rehearsal *rehearsal, const UnitDef *unit) {
    bool shown = rehearsal_show(rehearsal, fight_catalog(), unit, scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    assert_true(shown);
}

static Vec3 place_of(const Rehearsal *rehearsal) {
    return v3_flat(rehearsal->now.poses.items[0].position);
}

static void count_events(const Rehearsal *rehearsal, Spell *spell) {
    for (int i = 0; i < rehearsal->now.events.count; i++) {
        const Event *event = &rehearsal->now.events.items[i];
        bool hit = event->type == EVENT_HIT && event->unit == rehearsal->dummy;
        spell->hits += hit;
        spell->swings += event->type == EVENT_SWING;
        spell->shots += event->type == EVENT_SHOT;
        spell->attacks += hit || event->type == EVENT_SWING || event->type == EVENT_SHOT ||
                          event->type == EVENT_ABILITY;
    }
}

// `brief` ends it at the first attack.
static Spell play(Rehearsal *rehearsal, Routine routine, float seconds, bool brief) {
    rehearsal_set_routine(rehearsal, routine);
    Spell spell = {0};
    Vec3 from = place_of(rehearsal);
    for (int tick = 0; tick < ticks_in(seconds) && !(brief && spell.attacks); tick++) {
        rehearsal_tick(rehearsal);
        count_events(rehearsal, &spell);
        spell.most_units = maxi(spell.most_units, rehearsal->now.units.count);
        spell.walked = maxf(spell.walked, v3_distance(from, place_of(rehearsal)));
    }
    return spell;
}

static void it_stands_walks_and_swings_by_commands(void **state) {
    (void)state;
    Rehearsal rehearsal = {0};
    const UnitDef *unit = fight_kind("swordsman");
    show(&rehearsal, unit);
    Spell stood = play(&rehearsal, ROUTINE_STAND, 3, false);
    assert_at_most(stood.walked, 0.2);
    assert_int_equal(stood.attacks, 0);
    assert_near(play(&rehearsal, ROUTINE_WALK, 4, false).walked, 4 * unit->speed,
                0.8 * unit->speed);
    play(&rehearsal, ROUTINE_STAND, 1.5f, false);
    assert_at_most(play(&rehearsal, ROUTINE_STAND, 2, false).walked, 0.2);
    Spell fought = play(&rehearsal, ROUTINE_ATTACK, 8, false);
    assert_at_least(fought.swings, 3);
    assert_at_least(fought.hits, 2);
    assert_int_equal(rehearsal.spawns, 1);

    // Its log repeats it, so nothing but commands has touched the battle.
    BattleDef logged = battle_logged(rehearsal.battle, scratch_arena());
    Battle *again = battle_create(&logged, (BattleOptions){0});
    for (int tick = 0; tick < rehearsal.now.tick; tick++)
        battle_tick(again);
    assert_true(glms_vec3_eqv(battle_field(again)->units.items[0].body.center,
                              battle_field(rehearsal.battle)->units.items[0].body.center));
    battle_destroy(again);

    show(&rehearsal, fight_kind("archer"));
    assert_at_least(play(&rehearsal, ROUTINE_ATTACK, 8, false).shots, 2);
    assert_int_equal(play(&rehearsal, ROUTINE_STAND, 0.1f, false).most_units, 1);
    rehearsal_free(&rehearsal);
}

static void new_looks_show_with_no_jolt_and_a_new_body_is_spawned(void **state) {
    (void)state;
    Rehearsal dressed = {0}, plain = {0};
    Arena arena = {0};
    UnitDef unit = *fight_kind("lancer");
    show(&plain, &unit);
    show(&dressed, &unit);
    play(&plain, ROUTINE_WALK, 2, false);
    play(&dressed, ROUTINE_WALK, 1, false);
    assert_true(wardrobe_wear(fight_catalog(), &unit,
                              catalog_find(fight_catalog(), &garment_schema, "red_nose"), &arena));
    const Worn *armor =
        wardrobe_find(wardrobe_outfit(fight_catalog(), &unit, &arena), "brigandine", 0);
    wardrobe_replace(fight_catalog(), &unit, armor,
                     wardrobe_dyed(armor, 0, (Shade){.paint = PAINT_TEAM}, &arena), &arena);
    unit.name = "Another";
    unit.skin = V3_X;
    unit.girth = 1.5f;
    show(&dressed, &unit);
    assert_int_equal(dressed.assets->kinds.items[0].pieces.count,
                     plain.assets->kinds.items[0].pieces.count + 1);
    play(&dressed, ROUTINE_WALK, 1, false);
    assert_memory_equal(dressed.now.poses.items, plain.now.poses.items,
                        (size_t)plain.now.poses.count * sizeof(Pose));

    unit.scale = 1.2f;
    show(&dressed, &unit);
    arena_free(&arena);
    assert_int_equal(dressed.spawns, 2);
    assert_true(battle_field(dressed.battle)->units.items[0].def->scale == 1.2f);
    assert_at_least(play(&dressed, ROUTINE_WALK, 2, false).walked, 2);
    rehearsal_free(&dressed);
    rehearsal_free(&plain);
}

static void one_that_blows_itself_up_comes_back(void **state) {
    (void)state;
    Rehearsal rehearsal = {0};
    show(&rehearsal, fight_kind("keg_runner"));
    play(&rehearsal, ROUTINE_STAND, 4, false);
    assert_true(rehearsal.spawns == 1 && rehearsal.now.units.items[0].alive);
    assert_at_least(play(&rehearsal, ROUTINE_ATTACK, 12, false).hits, 2);
    assert_at_least(rehearsal.spawns, 2);
    rehearsal_free(&rehearsal);
}

static void the_dummy_keeps_its_face_to_the_unit(void **state) {
    (void)state;
    const char *const ids[] = {"clubman", "frogman"};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        Rehearsal rehearsal = {0};
        show(&rehearsal, fight_kind(ids[i]));
        rehearsal_set_routine(&rehearsal, ROUTINE_ATTACK);
        int turned_away = 0, ticks = ticks_in(20);
        for (int tick = 0; tick < ticks; tick++) {
            rehearsal_tick(&rehearsal);
            if (rehearsal.dummy == NO_OWNER) continue;
            const Unit *units = battle_field(rehearsal.battle)->units.items;
            const Ragdoll *dummy = &units[rehearsal.dummy].body;
            turned_away +=
                v3_dot(v3_from_yaw(dummy->facing), v3_sub(units[0].body.center, dummy->center)) < 0;
        }
        assert_at_most(turned_away, 0.05 * ticks);
        rehearsal_free(&rehearsal);
    }
}

static bool is_armed(const UnitDef *unit) {
    bool armed = unit->weapon.def;
    for (int i = 0; i < unit->crew.count; i++)
        armed |= is_armed(unit->crew.items[i].def);
    return armed;
}

static void the_whole_roster_performs(void **state) {
    (void)state;
    Rehearsal rehearsal = {0};
    for (int i = 0; i < catalog_count(fight_catalog(), &unit_schema); i++) {
        const UnitDef *unit = catalog_at(fight_catalog(), &unit_schema, i);
        rehearsal_set_routine(&rehearsal, ROUTINE_STAND);
        show(&rehearsal, unit);
        int spawns = rehearsal.spawns;
        Spell stood = play(&rehearsal, ROUTINE_STAND, (float)check_cases(1, 8), false);
        Spell walked = play(&rehearsal, ROUTINE_WALK, (float)check_cases(3, 25), false);
        bool stayed = rehearsal.spawns == spawns && rehearsal_has_unit(&rehearsal);
        Spell fought = play(&rehearsal, ROUTINE_ATTACK, 20, check_cases(true, false));
        if (stood.walked > 1 || walked.walked < 1 || !stayed ||
            (is_armed(unit) && !fought.attacks) || fought.most_units > 24)
            fail_msg(
                "%s stood within %.1f m, walked %.1f m, %s, and made %d attacks among %d units",
                unit->info.id, stood.walked, walked.walked, stayed ? "stayed" : "was lost",
                fought.attacks, fought.most_units);
    }
    rehearsal_free(&rehearsal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(it_stands_walks_and_swings_by_commands),
        scratch_test(new_looks_show_with_no_jolt_and_a_new_body_is_spawned),
        scratch_test(one_that_blows_itself_up_comes_back),
        scratch_test(the_dummy_keeps_its_face_to_the_unit),
        scratch_test(the_whole_roster_performs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
