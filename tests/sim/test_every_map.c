#include "tests/support/fight.h"

#include <string.h>

// A small army in each zone, or on either side of the origin.
static Fight *mirrored_armies(const MapDef *map) {
    Vec2 at[2] = {{{-12, 0}}, {{12, 0}}};
    for (int team = 0; team < 2 && map->zones.count >= 2; team++) {
        at[team] = map->zones.items[team].at;
        at[team].x = clampf(at[team].x, -20, 20);
    }
    int count = 3, columns = map->planar ? 1 : 0;
    return fight_parse("map: %s\nteams:\n"
                       "  - units: [{unit: swordsman, at: [%g, %g], count: %d, columns: %d}]\n"
                       "  - units: [{unit: swordsman, at: [%g, %g], count: %d, columns: %d}]\n",
                       map->info.id, (double)at[0].x, (double)at[0].y, count, columns,
                       (double)at[1].x, (double)at[1].y, count, columns);
}

static void mirrored_armies_fight_to_the_end_on_every_map(void **state) {
    (void)state;
    int seeds = check_cases(1, 20);
    for (int i = 0; i < catalog_count(fight_catalog(), &map_schema); i++) {
        const MapDef *map = catalog_at(fight_catalog(), &map_schema, i);
        if (!strcmp(map->info.id, "islands")) continue;
        int undecided = 0;
        for (int seed = 1; seed <= seeds; seed++) {
            Fight *fight = fight_start(mirrored_armies(map), seed);
            while (fight_tick(fight)) {
            }
            undecided += fight->result->reason != REASON_ELIMINATED;
            assert_int_equal(fight->result->recoveries, 0);
            fight_end(fight);
        }
        if (undecided > seeds / 20) fail_msg("%s: %d undecided", map->info.id, undecided);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mirrored_armies_fight_to_the_end_on_every_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
