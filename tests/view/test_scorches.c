// The marks that stay on the ground, as time goes forward and back.
#include "tests/view/shown.h"

static const Vec3 HERE = {{60, 55, 0}}, THERE = {{70, 55, 0}};

static Shown on_the_hills(void) {
    return shown_start(fight_parse("map: meadow\nteams: [{units: [{unit: {}, at: [0, 0]}]}]"));
}

static Event blast_over(const Shown *shown, Vec3 place, float height) {
    place.z = assets_ground(shown->assets, place.x, place.y) + height;
    return (Event){
        .type = EVENT_BLAST, .unit = NO_OWNER, .other = NO_OWNER, .point = place, .size = 4};
}

static void blast(Shown *shown, int tick, Vec3 place, float height) {
    Event event = blast_over(shown, place, height);
    shown_pretend(shown, tick, &event);
}

// The m² of the marks round a place at a tick, seen from above.
static float stained(Shown *shown, int tick, Vec3 place) {
    shown_pretend(shown, tick, NULL);
    shown_draw(shown, camera_orbit(HERE, 0, DEGREES(-80), 60), (ViewOptions){0});
    float area = 0;
    for (int i = 0; i < shown->list.stains.count; i += 3) {
        const Sprite *at = &shown->list.stains.items[i];
        if (v3_length(v3_flat(v3_sub(at->position, place))) > 4.5f) continue;
        area +=
            v3_cross(v3_sub(at[1].position, at->position), v3_sub(at[2].position, at->position)).z /
            2;
    }
    return area;
}

static void a_mark_lies_on_the_slope_under_its_blast(void **state) {
    (void)state;
    Shown shown = on_the_hills();
    blast(&shown, 10, HERE, 0.2f);
    blast(&shown, 11, THERE, 5);
    assert_between(stained(&shown, 30, HERE), 25, 50);
    assert_near(stained(&shown, 6000, HERE), stained(&shown, 30, HERE), 0);
    assert_near(stained(&shown, 30, THERE), 0, 0);
    float low = INFINITY, high = -INFINITY;
    for (int i = 0; i < shown.list.stains.count; i += 3) {
        const Sprite *at = &shown.list.stains.items[i];
        Vec3 middle = v3_lerp(v3_lerp(at[0].position, at[1].position, 0.5f), at[2].position, 0.3f);
        assert_between(middle.z - assets_ground(shown.assets, middle.x, middle.y), 0, 0.01);
        low = minf(low, middle.z);
        high = maxf(high, middle.z);
    }
    assert_at_least(high - low, 0.3);
    shown_end(&shown);
}

static void rewinding_keeps_earlier_marks_and_drops_later_ones(void **state) {
    (void)state;
    Shown shown = on_the_hills();
    blast(&shown, 10, HERE, 0);
    blast(&shown, 500, THERE, 0);
    float here = stained(&shown, 900, HERE), there = stained(&shown, 900, THERE);
    assert_at_least(minf(here, there), 25);
    assert_near(stained(&shown, 300, HERE), here, 0);
    assert_near(stained(&shown, 300, THERE), 0, 0);
    assert_near(stained(&shown, 900, THERE), there, 0);

    // Seen again, by a jump and then in passing, a blast still leaves one mark.
    blast(&shown, 10, HERE, 0);
    assert_near(stained(&shown, 20, HERE), here, 0);
    assert_near(stained(&shown, 5, HERE), 0, 0);
    blast(&shown, 10, HERE, 0);
    assert_near(stained(&shown, 20, HERE), here, 0);

    // The battle goes otherwise this time.
    for (int tick = 40; tick < 600; tick += 20)
        shown_pretend(&shown, tick, NULL);
    assert_near(stained(&shown, 900, THERE), 0, 0);
    assert_near(stained(&shown, 900, HERE), here, 0);
    shown_end(&shown);
}

static void ticks_that_are_passed_over_leave_their_marks(void **state) {
    (void)state;
    Shown shown = on_the_hills();
    Event event = blast_over(&shown, HERE, 0);
    event.tick = 10;
    view_pass_over(shown.view, &(Events){&event, 1, 1});
    assert_at_least(stained(&shown, 30, HERE), 25);
    shown_end(&shown);
}

static void a_bombardment_of_one_place_stops_adding_marks(void **state) {
    (void)state;
    Shown shown = on_the_hills();
    for (int tick = 10; tick < 100; tick++)
        blast(&shown, tick, v3_mad(HERE, v3_from_yaw((float)tick), 0.4f), 0);
    assert_between(stained(&shown, 120, HERE), 2 * 25, 3 * 50);
    shown_end(&shown);
}

static void one_who_dies_in_flames_leaves_a_mark(void **state) {
    (void)state;
    Shown shown = on_the_hills();
    for (int burning = 0; burning < 2; burning++) {
        Event death = blast_over(&shown, HERE, 1);
        death.type = EVENT_DEATH;
        death.unit = 0;
        shown.snapshot.units.items[0].burning = burning;
        shown_pretend(&shown, 10 + 20 * burning, &death);
        assert_int_equal(stained(&shown, 20 + 20 * burning, HERE) > 1, burning);
    }
    shown_end(&shown);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mark_lies_on_the_slope_under_its_blast),
        cmocka_unit_test(rewinding_keeps_earlier_marks_and_drops_later_ones),
        cmocka_unit_test(ticks_that_are_passed_over_leave_their_marks),
        cmocka_unit_test(a_bombardment_of_one_place_stops_adding_marks),
        cmocka_unit_test(one_who_dies_in_flames_leaves_a_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
