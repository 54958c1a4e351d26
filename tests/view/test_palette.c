// The teams' colours, as colour-blind eyes see them.
#include "tests/support/fight.h"
#include "view/staging.h"

#include <string.h>

// Full sight, then approximations of protanopia, deuteranopia and tritanopia.
static const float EYES[][9] = {
    {1, 0, 0, 0, 1, 0, 0, 0, 1},
    {0.152f, 1.053f, -0.205f, 0.115f, 0.786f, 0.099f, -0.004f, -0.048f, 1.052f},
    {0.367f, 0.861f, -0.228f, 0.280f, 0.673f, 0.047f, -0.012f, 0.043f, 0.969f},
    {1.256f, -0.077f, -0.179f, -0.078f, 0.931f, 0.148f, 0.005f, 0.691f, 0.304f}};

// CIE L*a*b* as seen through a matrix on linear RGB.
static Vec3 seen_as(Vec3 color, const float eye[9]) {
    static const float to_xyz[9] = {0.4339f, 0.3762f, 0.1899f, 0.2126f, 0.7152f,
                                    0.0722f, 0.0178f, 0.1095f, 0.8728f};
    Vec3 linear, seen, root;
    for (int i = 0; i < 3; i++)
        linear.raw[i] = powf(color.raw[i], 2.2f);
    for (int i = 0; i < 3; i++)
        seen.raw[i] = clampf(v3_dot(linear, v3(eye[3 * i], eye[3 * i + 1], eye[3 * i + 2])), 0, 1);
    for (int i = 0; i < 3; i++)
        root.raw[i] = cbrtf(v3_dot(seen, v3(to_xyz[3 * i], to_xyz[3 * i + 1], to_xyz[3 * i + 2])));
    return v3(116 * root.y - 16, 500 * (root.x - root.y), 200 * (root.y - root.z));
}

// To the eye that tells them apart least.
static float least_distance(Vec3 a, Vec3 b) {
    float least = INFINITY;
    for (int eye = 0; eye < COUNT_OF(EYES); eye++)
        least = minf(least, v3_distance(seen_as(a, EYES[eye]), seen_as(b, EYES[eye])));
    return least;
}

static void assert_teams_differ(TeamPalette palette, float first_two, float others) {
    for (int a = 0; a < MAX_TEAMS; a++)
        for (int b = 0; b < a; b++)
            assert_at_least(
                least_distance(view_palette_color(palette, a), view_palette_color(palette, b)),
                a == 1 ? first_two : others);
}

static void team_colors_differ_to_color_blind_eyes(void **state) {
    (void)state;
    assert_teams_differ(PALETTE_CLASSIC, 60, 20);
    assert_teams_differ(PALETTE_CONTRAST, 90, 39);
}

static void the_contrast_palette_stands_out_from_the_ground_and_in_lightness(void **state) {
    (void)state;
    const int grounds[] = {0x7fae55, 0xdfc28a, 0xd2a869}; // grass, and two sands
    for (int team = 0; team < MAX_TEAMS; team++) {
        Vec3 color = view_palette_color(PALETTE_CONTRAST, team);
        for (int i = 0; i < COUNT_OF(grounds); i++)
            assert_at_least(least_distance(color, RGB(grounds[i])), team < 2 ? 24 : 13);
        assert_at_least(least_distance(color, view_palette_color(PALETTE_CONTRAST, VIEW_NEUTRAL)),
                        19);
    }
    for (int eye = 0; eye < COUNT_OF(EYES); eye++)
        assert_at_least(seen_as(view_palette_color(PALETTE_CONTRAST, 1), EYES[eye]).x -
                            seen_as(view_palette_color(PALETTE_CONTRAST, 0), EYES[eye]).x,
                        18);
}

static bool has_capsule_of(const DrawList *list, TeamPalette palette) {
    Rgba wanted = rgba(view_palette_color(palette, 1), 1);
    bool found = false;
    for (int detail = 0; detail < DETAIL_COUNT; detail++) {
        const Instances *batch = &list->instances[PASS_SOLID][PIECE_CAPSULE][detail];
        for (int i = 0; i < batch->count; i++)
            found |= !memcmp(&batch->items[i].color, &wanted, sizeof wanted);
    }
    return found;
}

static void a_unit_wears_the_palette_of_its_list(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams: [{units: [{unit: {}, at: [0, 0]}]}]");
    Assets *assets = assets_create(fight->def);
    DrawList list = {0};
    for (int contrast = 1; contrast >= 0; contrast--) {
        draw_list_begin(&list, camera_orbit(V3_UP, 0, 0, 4), 320, 240, QUALITY_LOW);
        if (contrast) list.palette = PALETTE_CONTRAST;
        staging_draw_unit(assets, &list, &(Standing){.team = 1});
        assert_int_equal(has_capsule_of(&list, PALETTE_CONTRAST), contrast);
        assert_int_equal(has_capsule_of(&list, PALETTE_CLASSIC), !contrast);
    }
    draw_list_free(&list);
    assets_destroy(assets);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(team_colors_differ_to_color_blind_eyes),
        cmocka_unit_test(the_contrast_palette_stands_out_from_the_ground_and_in_lightness),
        cmocka_unit_test(a_unit_wears_the_palette_of_its_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
