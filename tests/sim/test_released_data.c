// The data of the last release, laid over today's as a mod: its weapons stay about as deadly.
#include "base/sort.h"
#include "tests/support/fight.h"

#include <stdio.h>
#include <string.h>

#define RELEASED SOURCE_DIR "/tests/released"

enum { MOST_HITS = 4096, RULE_SETS = 3 };

// The median of a few hits jumps about, so a weapon that lands fewer than this gets more seeds.
enum { HITS_A_SEED = 12 };

static const char *const rule_sets[RULE_SETS] = {"classic", "gritty", "brawl"};

// A line of medians.txt.
typedef struct Row {
    char weapon[32], wielder[64];
    float distance;
    float least_mass, most_mass; // of the hits that count
    float medians[RULE_SETS];
} Row;

static float median_damage(const Catalog *catalog, const Row *row, const char *rules, int seeds) {
    static float damages[MOST_HITS];
    int count = 0;
    Fight *fight = NEW(Fight, 1);
    Errors errors = {0};
    const char *text =
        arena_printf(&fight->arena,
                     "rules: %s\ntime_limit: 16\nteams:\n"
                     "- units: [{unit: %s, at: [0, 0], count: 4, columns: 4, spacing: 20}]\n"
                     "- units: [{unit: {health: %d}, at: [%g, 0], count: 4, columns: 4, spacing: "
                     "20, order: idle}]\n",
                     rules, row->wielder, strcmp(rules, "brawl") ? 2000 : 100, row->distance);
    fight->def = battle_def_parse(catalog, "duels.yaml", text, &fight->arena, &errors);
    errors_free(&errors);
    assert_non_null(fight->def);
    for (int seed = 1; seed <= seeds || (seed <= 4 * seeds && count < HITS_A_SEED * seeds);
         seed++) {
        fight_run(fight_start(fight, 100 + seed), 16);
        for (int i = 0; i < fight->events.count && count < MOST_HITS; i++) {
            const Event *event = &fight->events.items[i];
            if (event->type == EVENT_HIT && strcmp(event->name, row->weapon) == 0 &&
                event->figures.mass >= row->least_mass && event->figures.mass <= row->most_mass)
                damages[count++] = event->figures.damage;
        }
    }
    fight_end(fight);
    assert_at_least(count, 5);
    sort_items(damages, count, sizeof *damages, check_order_floats);
    return damages[count / 2];
}

static void each_weapons_median_damage_is_within_30_percent(void **state) {
    (void)state;
    static const char quick[] = " club sword spear dagger ";
    Errors errors = {0};
    Catalog *catalog =
        catalog_load((const char *[]){SOURCE_DIR "/data", RELEASED "/mod"}, 2, &errors);
    assert_int_equal(errors.messages.count, 0);
    errors_free(&errors);
    FILE *table = fopen(RELEASED "/medians.txt", "r");
    assert_non_null(table);
    int tried = 0, strayed = 0;
    for (char line[256]; fgets(line, sizeof line, table);) {
        Row row;
        char word[40];
        if (line[0] == '#') continue;
        assert_int_equal(sscanf(line, "%31s %f %f %f %f %f %f %63[^\n]", row.weapon, &row.distance,
                                &row.least_mass, &row.most_mass, &row.medians[0], &row.medians[1],
                                &row.medians[2], row.wielder),
                         8);
        snprintf(word, sizeof word, " %s ", row.weapon);
        if (!check_cases(strstr(quick, word) != NULL, 1)) continue;
        for (int i = 0; i < RULE_SETS; i++, tried++) {
            float ratio =
                median_damage(catalog, &row, rule_sets[i], check_cases(2, 12)) / row.medians[i];
            print_message("%s under %s: %.2f\n", row.weapon, rule_sets[i], ratio);
            strayed += !(ratio >= 0.7f && ratio <= 1.3f);
        }
    }
    fclose(table);
    catalog_destroy(catalog);
    assert_at_least(tried, check_cases(12, 99));
    assert_int_equal(strayed, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_weapons_median_damage_is_within_30_percent)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
