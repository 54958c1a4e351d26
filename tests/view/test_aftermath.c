// What blows, shots, feet and fires put into a draw list.
#include "render/puffs.h"
#include "tests/view/shown.h"

#include <stdio.h>

static const ViewOptions OUTSIDE = {0};

static Shown alone(const char *unit, const char *more) {
    return shown_start(fight_parse(
        "map: flat\nteams: [{units: [{unit: %s, at: [0, 0], facing: 0}]}]\n%s", unit, more));
}

static Vec3 torso_of(const Shown *shown) {
    return fight_point(shown->fight, 0, "torso");
}

static void draw_from_the_side(Shown *shown, float distance) {
    shown_draw(shown, camera_orbit(torso_of(shown), PI / 2, DEGREES(-10), distance), OUTSIDE);
}

// Counts the pieces that shine, all of which must be within `reach` of a point.
static int count_flashing(Shown *shown, Vec3 point, float reach) {
    draw_from_the_side(shown, 5);
    int count = 0;
    for (int i = 0; i < shown->drawn.count; i++) {
        const Instance *piece = &shown->drawn.items[i].instance;
        if (piece->finish == floorf(piece->finish)) continue;
        assert_at_most(v3_distance(piece->pose.position, point), reach);
        count++;
    }
    return count;
}

static int count_blue(const Shown *shown) {
    int count = 0;
    for (int i = 0; i < shown->drawn.count; i++)
        count += shown->drawn.items[i].instance.color.b > 200 &&
                 shown->drawn.items[i].instance.color.r < 60;
    return count;
}

static void only_the_struck_part_flashes(void **state) {
    (void)state;
    Shown shown = alone("{}", "");
    shown.snapshot.units.items[0].team = 1;
    shown.assets->team_count = 2;
    assert_int_equal(count_flashing(&shown, V3_ZERO, 0), 0);
    int blue = count_blue(&shown);
    assert_at_least(blue, 1);
    const KindAsset *kind = shown.assets->kinds.items;
    for (int part = 0, tick = 2; part < kind->parts.count; part++, tick += 30) {
        const PartAsset *struck = &shown.assets->parts.items[kind->parts.first + part];
        Event hit = {.type = EVENT_HIT, .other = NO_OWNER, .figures = {.force = 900, .damage = 40}};
        snprintf(hit.part, sizeof hit.part, "%.40s", struck->name);
        shown_pretend(&shown, tick, &hit);
        assert_between(count_flashing(&shown, shown.snapshot.poses.items[part].position,
                                      1.3f * struck->half.z),
                       1, 3);
        if (struck->role == ROLE_SHIN) assert_int_equal(count_blue(&shown), blue);
        shown_pretend(&shown, tick + 25, NULL);
        assert_int_equal(count_flashing(&shown, V3_ZERO, 0), 0);
    }
    shown_end(&shown);
}

static void a_shield_flashes_when_it_blocks(void **state) {
    (void)state;
    Shown shown = alone("shieldbearer", "");
    shown_pretend(&shown, 2, &(Event){.type = EVENT_BLOCK, .other = NO_OWNER});
    int shield = shown.assets->kinds.items[0].gear[SIDE_LEFT].body;
    assert_at_least(count_flashing(&shown, shown.snapshot.poses.items[shield].position, 0.7f), 1);
    shown_end(&shown);
}

// The least and the greatest x of what can be seen of the sheets.
static Vec2 sheets_span(const DrawList *list) {
    Vec2 span = {{INFINITY, -INFINITY}};
    for (int i = 0; i < list->sheets.count; i++) {
        span.x = minf(span.x, list->sheets.items[i].position.x);
        if (list->sheets.items[i].color.a) span.y = maxf(span.y, list->sheets.items[i].position.x);
    }
    return span;
}

static Shown shooting(const char *unit) {
    return shown_start(fight_parse("map: flat\nteams:\n- {units: [{unit: %s, at: [0, 0]}]}\n"
                                   "- {units: [{unit: {health: 9000}, at: [16, 0], order: idle}]}",
                                   unit));
}

static void a_wake_runs_back_from_a_missile(void **state) {
    (void)state;
    const char *shooters[] = {"archer", "bombardier"};
    for (int i = 0; i < COUNT_OF(shooters); i++) {
        Shown shown = shooting(shooters[i]);
        float x = 0;
        for (; x < 8 && shown.snapshot.tick < 600; shown_tick(&shown))
            for (int k = 0; k < shown.snapshot.missiles.count; k++)
                x = maxf(x, shown.snapshot.missiles.items[k].pose.position.x);
        draw_from_the_side(&shown, 30);
        Vec2 span = sheets_span(&shown.list);
        assert_near(span.y, x, 1);
        assert_at_least(span.y - span.x, 2.5);
        shown_end(&shown);
    }
}

static void a_bullet_leaves_a_line_to_its_mark_and_smoke_that_lingers(void **state) {
    (void)state;
    Shown shown = shooting("musketeer");
    while (shown.snapshot.units.items[1].health == 9000 && shown.snapshot.tick < 900)
        shown_tick(&shown);
    shown.snapshot.units.items[1].removed = true; // with the halo of its flash
    draw_from_the_side(&shown, 40);
    assert_at_most(sheets_span(&shown.list).x, 2);
    assert_at_least(sheets_span(&shown.list).y, 15.5);
    shown_run(&shown, 1.8f);
    draw_from_the_side(&shown, 12);
    int aloft = 0;
    for (int i = 0; i < shown.list.puffs.count; i++)
        aloft += shown.list.puffs.items[i].center.z > 1;
    assert_at_least(aloft, 6);
    shown_end(&shown);
}

static void guns_smoke_and_bows_do_not(void **state) {
    (void)state;
    static const char *const shooters[] = {"musketeer", "harbourmaster", "archer",
                                           "{weapon: crossbow}"};
    for (int i = 0; i < COUNT_OF(shooters); i++) {
        Shown shown = alone(shooters[i], "");
        assert_int_equal(shown.assets->kinds.items[0].gear[SIDE_RIGHT].smokes, i < 2);
        shown_end(&shown);
    }
}

static void a_thrown_body_leaves_a_ribbon_and_dust_where_it_skids(void **state) {
    (void)state;
    Shown shown = alone(
        "{}",
        "script: [{time: 0.5, unit: 0, kill: true}, {time: 0.6, unit: 0, shove: [800, 0, 250]}]");
    shown_run(&shown, 1);
    draw_from_the_side(&shown, 15);
    Vec2 span = sheets_span(&shown.list);
    assert_near(span.y, torso_of(&shown).x, 0.3);
    assert_at_least(span.y - span.x, 2.5);
    int most = 0;
    for (int i = 0; i < 24; i++) {
        shown_run(&shown, 0.25f);
        draw_from_the_side(&shown, 25);
        int behind = 0;
        for (int k = 0; k < shown.list.puffs.count; k++)
            behind += shown.list.puffs.items[k].floor == 0;
        most = maxi(most, behind);
    }
    assert_at_least(most, 16); // a fall alone raises 10
    assert_int_equal(shown.list.sheets.count, 0);
    shown_end(&shown);
}

// The area of the puffs behind a unit that has been on the move for a while, in m².
static float dust_raised(const char *unit, bool moving) {
    Shown shown =
        alone(unit, moving ? "script: [{unit: 0, control: {move: [1, 0], aim: [99, 0, 1]}}]" : "");
    shown_run(&shown, 3);
    draw_from_the_side(&shown, 25);
    float area = 0;
    for (int i = 0; i < shown.list.puffs.count; i++)
        area += PI * shown.list.puffs.items[i].radius * shown.list.puffs.items[i].radius;
    shown_end(&shown);
    return area;
}

static void a_charge_and_heavy_feet_raise_more_dust_than_a_run(void **state) {
    (void)state;
    float run = dust_raised("clubman", true);
    assert_at_least(run, 0.01);
    assert_at_least(dust_raised("lancer", true), 8 * run);
    assert_at_least(dust_raised("giant", true), 8 * run);
    assert_near(dust_raised("giant", false), 0, 0);
}

static void smoke_hangs_over_a_blast_and_over_one_who_burns(void **state) {
    (void)state;
    Shown shown = alone("{}", "");
    shown_pretend(&shown, 2,
                  &(Event){.type = EVENT_BLAST, .unit = NO_OWNER, .point = v3(0, 0, 5), .size = 3});
    int tick = 2;
    while (tick < 3 * TICKS_PER_SECOND)
        shown_pretend(&shown, tick += 10, NULL);
    draw_from_the_side(&shown, 40);
    int puffs = shown.list.puffs.count;
    assert_at_least(puffs, 10);
    shown_pretend(&shown, tick -= 60, NULL);
    draw_from_the_side(&shown, 40);
    assert_int_equal(shown.list.puffs.count, puffs);
    shown_pretend(&shown, tick = VIEW_LINGER_TICKS, NULL);
    draw_from_the_side(&shown, 40);
    assert_int_equal(shown.list.puffs.count, 0);

    shown.snapshot.units.items[0].burning = true;
    for (int i = 0; i < 6; i++)
        shown_pretend(&shown, tick += 15, NULL);
    draw_from_the_side(&shown, 15);
    assert_at_least(shown.list.puffs.count, 6);
    shown_end(&shown);
}

static void a_smite_comes_down_from_the_sky(void **state) {
    (void)state;
    for (int smite = 0; smite < 2; smite++) {
        Shown shown = alone("{}", "");
        Event blast = {.type = EVENT_BLAST, .unit = NO_OWNER, .size = 3, .name = EVENT_SMITE_NAME};
        if (!smite) blast.name[0] = 0;
        shown_pretend(&shown, 2, &blast);
        draw_from_the_side(&shown, 90);
        float top = 0;
        for (int i = 0; i < shown.drawn.count; i++)
            top = maxf(top, shown.drawn.items[i].instance.pose.position.z);
        assert_int_equal(top > 20, smite);
        shown_end(&shown);
    }
}

static void puffs_are_drawn_from_the_back_and_thinned_when_too_many(void **state) {
    (void)state;
    enum { PUFFS = 200, CORNERS = 6 };
    DrawList list = {0};
    PuffLayout layout = {0};
    draw_list_begin(&list, (Camera){.fov = CAMERA_FOV}, 400, 400, QUALITY_LOW);
    for (int i = 0; i < PUFFS; i++)
        draw_puff(&list, (Puff){v3(10 + 0.01f * (float)(i * 77 % PUFFS), 0, 0), 1, rgba(V3_X, 1),
                                .rank = (float)i / PUFFS});
    draw_puff(&list, (Puff){V3_X, 1, rgba(V3_X, 1), .rank = 0}); // it would blind the camera
    puffs_lay_out(&layout, &list, 100);
    assert_int_equal(layout.triangles.count, CORNERS * PUFFS);
    for (int i = CORNERS; i < layout.triangles.count; i++)
        assert_true(layout.triangles.items[i].position.x <
                    layout.triangles.items[i - CORNERS].position.x);
    // Each covers about a twentieth of the picture.
    puffs_lay_out(&layout, &list, 1);
    assert_between(layout.triangles.count, CORNERS * 17, CORNERS * 24);
    puffs_free(&layout);
    draw_list_free(&list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_struck_part_flashes),
        cmocka_unit_test(a_shield_flashes_when_it_blocks),
        cmocka_unit_test(a_wake_runs_back_from_a_missile),
        cmocka_unit_test(a_bullet_leaves_a_line_to_its_mark_and_smoke_that_lingers),
        cmocka_unit_test(guns_smoke_and_bows_do_not),
        cmocka_unit_test(a_thrown_body_leaves_a_ribbon_and_dust_where_it_skids),
        cmocka_unit_test(a_charge_and_heavy_feet_raise_more_dust_than_a_run),
        cmocka_unit_test(smoke_hangs_over_a_blast_and_over_one_who_burns),
        cmocka_unit_test(a_smite_comes_down_from_the_sky),
        cmocka_unit_test(puffs_are_drawn_from_the_back_and_thinned_when_too_many),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
