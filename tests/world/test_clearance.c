// Ways know a walker's width, height and step.
#include "tests/support/fight.h"

#include "units/guide.h"

#include <string.h>

#define EACH_SEED for (int seed = 1; seed <= check_cases(2, 12); seed++)

// Unit 1 has to be hurt in time, and its attacker to keep its feet and its life until then.
static void get_at_enemy(const char *scene, float seconds) {
    Fight *fight = fight_scene(scene);
    EACH_SEED {
        fight_start(fight, seed);
        while (fight_unit(fight, 1)->condition.damage_taken == 0) {
            if (fight_seconds(fight) > seconds || !fight_unit(fight, 0)->alive)
                fail_msg("%s, seed %d: it never got there", scene, seed);
            fight_tick(fight);
        }
    }
    fight_end(fight);
}

static void the_wide_go_round_a_gap(void **state) {
    (void)state;
    get_at_enemy("tactics/giant-at-gap", 30);
    get_at_enemy("ways/mammoth-at-gap", 20);
    get_at_enemy("ways/giant-at-plank", 25);
}

static void the_tall_go_round_a_lintel(void **state) {
    (void)state;
    get_at_enemy("ways/giant-at-lintel", 20);
    get_at_enemy("ways/lancer-at-lintel", 20);
}

static void the_small_go_where_others_cannot(void **state) {
    (void)state;
    get_at_enemy("ways/gnome-in-tunnel", 15);
    get_at_enemy("ways/gnome-in-crack", 15);
    get_at_enemy("ways/man-in-door", 15);
}

static void a_step_goes_by_the_length_of_the_leg(void **state) {
    (void)state;
    get_at_enemy("tactics/gnome-at-step", 30);
    get_at_enemy("ways/giant-over-bank", 20);
}

// Returns how far to the side it went.
static float await_arrival(Fight *fight, int unit, float seconds) {
    const Vec3 post = v3(8, 0, 0);
    float farthest = 0;
    while (v3_distance(v3_flat(fight_unit(fight, unit)->body.center), post) > 2.5f) {
        assert_at_most(fight_seconds(fight), seconds);
        fight_tick(fight);
        farthest = maxf(farthest, fabsf(fight_unit(fight, unit)->body.center.y));
    }
    return farthest;
}

static void a_cart_takes_the_ramp(void **state) {
    (void)state;
    Fight *fight = fight_scene("ways/cart-at-kerb");
    EACH_SEED assert_at_least(await_arrival(fight_start(fight, seed), 0, 30), 4.5);
    fight_end(fight);
}

static void each_size_has_its_own_route_to_one_place(void **state) {
    (void)state;
    Fight *fight = fight_scene("ways/mixed-march");
    EACH_SEED {
        assert_at_most(await_arrival(fight_start(fight, seed), 0, 10), 1);
        await_arrival(fight, 1, 20);
    }
    fight_end(fight);
}

static void every_unit_has_a_way_across_every_map(void **state) {
    (void)state;
    const Catalog *catalog = fight_catalog();
    for (int i = 0; i < catalog_count(catalog, &map_schema); i++) {
        const MapDef *map = catalog_at(catalog, &map_schema, i);
        if (map->zones.count < 2 || map->planar || !strcmp(map->info.id, "islands")) continue;
        if (!strcmp(map->info.id, "cinder-ferry")) continue; // by barge: see test_every_map
        if (!check_cases(!strcmp(map->info.id, "gate"), 1)) continue;
        Fight *fight = fight_start(
            fight_parse("map: %s\nteams: [{units: [{unit: clubman, at: [%g, %g]}]}]", map->info.id,
                        (double)map->zones.items[0].at.x, (double)map->zones.items[0].at.y),
            1);
        if (!strcmp(map->info.id, "cold-shoulder")) {
            fight_command(fight, "{break: ice-wall}");
            fight_run(fight, 1);
        }
        World *world = fight->field->world;
        Vec2 zone = map->zones.items[1].at;
        Vec3 goal = v3(zone.x, zone.y, world_ground(world, zone.x, zone.y));
        for (int k = 0; k < catalog_count(catalog, &unit_schema); k++) {
            const UnitDef *def = catalog_at(catalog, &unit_schema, k);
            Flow *flow = flow_create(world, world_admit(world, guide_stature(def)));
            flow_aim(flow, &goal, 1);
            if (isinf(flow_way(flow, unit_footing(fight_unit(fight, 0))).distance))
                fail_msg("%s has no way across %s", def->info.id, map->info.id);
            flow_destroy(flow);
        }
        fight_end(fight);
    }
}

static void there_is_a_limit_to_the_sizes(void **state) {
    (void)state;
    Fight *fight =
        fight_start(fight_parse("map: arena\nteams: [{units: [{unit: clubman, at: [0, 0]}]}]"), 1);
    World *world = fight->field->world;
    assert_int_equal(world_admit(world, guide_stature(fight_unit(fight, 0)->def)), WORLD_MAN_SIZE);
    for (int i = 0; i < 3 * WORLD_MAX_SIZES; i++) {
        Stature stature = {.half_width = 0.2f * powf(1.15f, (float)(i % 8)),
                           .height = powf(1.3f, (float)(i % 7)),
                           .step = 0.3f};
        assert_between(world_admit(world, stature), 0, WORLD_MAX_SIZES - 1);
    }
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wide_go_round_a_gap),
        cmocka_unit_test(the_tall_go_round_a_lintel),
        cmocka_unit_test(the_small_go_where_others_cannot),
        cmocka_unit_test(a_step_goes_by_the_length_of_the_leg),
        cmocka_unit_test(a_cart_takes_the_ramp),
        cmocka_unit_test(each_size_has_its_own_route_to_one_place),
        cmocka_unit_test(every_unit_has_a_way_across_every_map),
        cmocka_unit_test(there_is_a_limit_to_the_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
