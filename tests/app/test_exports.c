// Exports: one file, which gives the same fight to someone who has nothing else.
#include "app/edit/export.h"
#include "sim/campaign/campaign.h"
#include "tests/support/scratch.h"

#include <string.h>

// The player's things are built on a friend's mod, which also changes the game's own club.
static Catalog *load_makings(void) {
    scratch_write("friend/meshes/hat.obj",
                  "mtllib hat.mtl\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");
    scratch_write("friend/meshes/hat.mtl", "newmtl red\nKd 1 0 0\n");
    scratch_write("friend/weapons/club.yaml", "extends: club\nmultiplier: 5\n");
    scratch_write("friend/things/hatch.yaml", "extends: portcullis\n");
    scratch_write("friend/units/hatter.yaml",
                  "extends: clubman\nname: Hatter\nlook: [{mesh: meshes/hat.obj, size: [0.2, 0.2, "
                  "0.2], on: head}]\n");
    scratch_write("own/factions/hats.yaml", "name: Hats\nemblem: crown\ncolor: '#102030'\n");
    scratch_write("own/units/mine.yaml",
                  "extends: hatter\nname: Mine\nfaction: Hats\nscale: 1.3\n");
    scratch_write("own/units/plain.yaml", "extends: clubman\nname: Plain\nhealth: 321\n");
    scratch_write("own/units/unused.yaml", "extends: clubman\n");
    scratch_write("own/maps/hill.yaml", "extends: tarn\nthings: [{thing: hatch, at: [0, 20]}]\n");
    scratch_write("own/campaigns/raid.yaml",
                  "name: Raid\nlevels:\n- id: one\n  roster: [mine]\n"
                  "  solution: [{unit: mine, at: [-30, 0]}]\n  battle:\n    map: hill\n"
                  "    script: [{time: 0.2, start: hatch},"
                  " {time: 0.5, team: 1, spawn: {unit: plain, at: [-27, 3]}}]\n"
                  "    teams: [{name: You}, {units: [{unit: clubman, at: [-27, 0]}]}]\n");
    Catalog *catalog =
        catalog_load((const char *[]){SOURCE_DIR "/data", "friend", "own"}, 3, scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    return catalog;
}

// The hash would not serve, as it takes in the id of a weapon that has killed.
static const char *fight_of(const char *arguments) {
    Ran ran = scratch_run(0, "fracas run --seconds 4 --json --strict %s", arguments);
    const json_t *teams = json_object_get(scratch_json(ran.out), "teams");
    double dealt[2];
    for (size_t i = 0; i < 2; i++)
        dealt[i] = json_number_value(json_object_get(json_array_get(teams, i), "damage_dealt"));
    assert_true(dealt[0] + dealt[1] > 0);
    return arena_printf(scratch_arena(), "%.9g and %.9g", dealt[0], dealt[1]);
}

static void a_pack_holds_what_it_needs_and_clashes_with_nothing(void **state) {
    (void)state;
    Catalog *catalog = load_makings();
    Exported raid = {&campaign_schema,
                     library_read(catalog_library(catalog), &campaign_schema,
                                  "own/campaigns/raid.yaml", scratch_arena(), scratch_errors())};
    assert_string_equal(scratch_take_errors(), "");
    assert_string_equal(
        export_pack(catalog, &raid, 1, "Raid: \"100%\"", "out", scratch_arena(), scratch_errors()),
        "out/Raid- -100%-.zip");
    catalog_destroy(catalog);
    scratch_run(0, "mv out/*.zip raid.zip && fracas check --strict raid.zip");
    const char *at_home = fight_of("--level raid/one --data friend --data own");
    assert_string_equal(fight_of("--level raid/one --data raid.zip"), at_home);
    assert_null(strstr(scratch_run(0, "fracas list units --data raid.zip").out, "unused"));
    assert_contains(scratch_run(0, "fracas list factions --data raid.zip").out, "Hats");

    scratch_write("other/units/mine.yaml", "extends: archer\n");
    scratch_write("other/maps/hill.yaml", "extends: flat\n");
    assert_string_equal(fight_of("--level raid/one --data raid.zip --data other"), at_home);
    scratch_write("clubs.yaml", "teams: [{units: [{unit: clubman, at: [-1, 0]}]},"
                                " {units: [{unit: clubman, at: [1, 0]}]}]\n");
    assert_string_equal(fight_of("clubs.yaml --data raid.zip"), fight_of("clubs.yaml"));
}

static void a_unit_is_one_yaml_file_unless_it_has_meshes(void **state) {
    (void)state;
    Catalog *catalog = load_makings();
    const char *const cases[][2] = {{"plain", "out/plain.yaml"}, {"mine", "out/mine.zip"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Exported unit = {&unit_schema, catalog_find(catalog, &unit_schema, cases[i][0])};
        assert_string_equal(
            export_alone(catalog, unit, cases[i][0], "out", scratch_arena(), scratch_errors()),
            cases[i][1]);
    }
    catalog_destroy(catalog);
    scratch_run(0, "mkdir -p got/units && mv out/plain.yaml got/units");
    scratch_write("duel.yaml", "teams: [{units: [{unit: mine, at: [-1, 0]}]},"
                               " {units: [{unit: plain, at: [1, 0]}]}]\n");
    assert_string_equal(fight_of("duel.yaml --data got --data out/mine.zip"),
                        fight_of("duel.yaml --data friend --data own"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_pack_holds_what_it_needs_and_clashes_with_nothing),
        scratch_test(a_unit_is_one_yaml_file_unless_it_has_meshes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
