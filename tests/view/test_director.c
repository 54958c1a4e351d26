// The automatic camera over real battles, judged by the physics' own rays and by what came next.
#include "tests/support/fight.h"

#include "physics/query.h"
#include "view/director/director.h"
#include "view/director/highlights.h"

#include <stdio.h>

enum { FRAME_TICKS = 2, FIGHTING_TICKS = 90 }; // before or after a deed

static const float ASPECT = 16.0f / 9, LEAST_SIZE = 0.07f; // of the picture's height

#define BATTLE(map, red, blue) "map: " map "\nteams: [{units: [" red "]}, {units: [" blue "]}]\n"

static const char *const battles[] = {
    BATTLE("meadow", "{unit: giant, at: [-5, 0], count: 2}",
           "{unit: clubman, at: [5, 0], count: 14}"),
    BATTLE("gate", "{unit: swordsman, at: [-7, 0], count: 6}",
           "{unit: spearman, at: [7, 0], count: 6}"),
    BATTLE("arena", "{unit: samurai, at: [-4, 0], count: 2}",
           "{unit: knight, at: [4, 0], count: 3}"),
    BATTLE("canyon",
           "{unit: archer, at: [-22, 0], count: 8}, {unit: shieldbearer, at: [-15, 0], count: 4}",
           "{unit: musketeer, at: [20, 0], count: 8}"),
    BATTLE("meadow", "{unit: lancer, at: [-20, 0], count: 4}, {unit: mammoth, at: [-14, 9]}",
           "{unit: spearman, at: [8, 0], count: 16}"),
    BATTLE("hillfort", "{unit: catapult, at: [-30, 0]}, {unit: swordsman, at: [-15, 0], count: 10}",
           "{unit: archer, at: [20, 0], count: 6}, {unit: knight, at: [16, 0], count: 2}"),
    BATTLE("powder-mill",
           "{unit: bombardier, at: [-16, 0], count: 4}, {unit: clown, at: [-13, 5], count: 5}",
           "{unit: flailman, at: [14, 0], count: 8}"),
    BATTLE("stacks", "{unit: monk, at: [-6, 0]}", "{unit: strongman, at: [6, 0]}"),
    BATTLE("islands",
           "{unit: balloonist, at: [-14, 0], count: 3}, {unit: necromancer, at: [-18, 4]}, {unit: "
           "deckhand, at: [-12, 6], count: 6}",
           "{unit: kraken, at: [14, 0]}, {unit: harpooner, at: [18, 5], count: 4}"),
    BATTLE("ford", "{unit: swordsman, at: [-16, 0], count: 40}",
           "{unit: clubman, at: [16, 0], count: 60}"),
};

typedef struct Frame {
    int tick;
    ARRAY(int) seen; // the living in clear view
    bool has_head, on_corpse, cut;
} Frame;

static bool is_in_picture(const Camera *camera, Vec3 point) {
    Vec2 pixel;
    return camera_project(camera, (Vec2){{ASPECT, 1}}, point, &pixel) && pixel.x > 0 &&
           pixel.x < ASPECT && pixel.y > 0 && pixel.y < 1;
}

static bool is_in_clear_view(const Fight *fight, const Camera *camera, int id) {
    const Unit *unit = fight_unit(fight, id);
    float size = unit->body.height /
                 (2 * v3_distance(camera->position, unit->body.center) * tanf(camera->fov / 2));
    const Vec3 points[] = {fight_point(fight, id, "head"), fight_point(fight, id, "torso")};
    Touch touch;
    for (int i = 0; i < COUNT_OF(points); i++)
        if (size < LEAST_SIZE || !is_in_picture(camera, points[i]) ||
            physics_ray(fight->field->physics, camera->position, points[i],
                        (Filter){LAYERS_GROUND | LAYER_PART, id}, &touch))
            return false;
    return true;
}

static bool is_deed(const Event *event) {
    return event->type == EVENT_SWING || event->type == EVENT_SHOT ||
           (event->other != NO_OWNER && event->other != event->unit &&
            (event->type == EVENT_HIT || event->type == EVENT_BLOCK ||
             event->type == EVENT_ABILITY));
}

// Whether any of `seen` is fighting, or with NULL anybody at all.
static bool has_fighter(const Fight *fight, int tick, const Frame *frame) {
    for (int i = 0; i < fight->events.count; i++) {
        const Event *event = &fight->events.items[i];
        if (abs(event->tick - tick) > FIGHTING_TICKS || !is_deed(event)) continue;
        if (!frame) return true;
        for (int k = 0; k < frame->seen.count; k++)
            if (frame->seen.items[k] == event->unit || frame->seen.items[k] == event->other)
                return true;
    }
    return false;
}

static Frame shoot(const Fight *fight, Director *director, const Assets *assets, Moment moment) {
    const Snapshot *snapshot = moment.to;
    Camera camera = camera_of_orbit(
        director_shoot(director, assets, moment, ASPECT, FRAME_TICKS * TICK_SECONDS));
    Frame frame = {.tick = snapshot->tick,
                   .has_head = true,
                   .cut = director->subject != NO_OWNER && director->shot_age == 0};
    for (int id = 0; id < snapshot->units.count; id++)
        if (fight_unit(fight, id)->alive && is_in_clear_view(fight, &camera, id))
            array_push(&frame.seen, id);
    if (director->subject == NO_OWNER || fight_unit(fight, director->subject)->removed)
        return frame;
    frame.has_head = is_in_picture(&camera, fight_point(fight, director->subject, "head"));
    frame.on_corpse = !fight_unit(fight, director->subject)->alive;
    return frame;
}

// A frame is good if it shows a living unit that is fighting, or any living one while nobody is.
static void a_living_fighter_is_in_clear_view_nine_frames_in_ten(void **state) {
    (void)state;
    for (int b = 0; b < check_cases(2, COUNT_OF(battles)); b++) {
        Fight *fight = fight_start(fight_parse("%s", battles[b]), check_cases(1, 201) + b);
        Assets *assets = assets_create(fight->def);
        Director director = director_start();
        Snapshot before = {0}, snapshot = {0};
        ARRAY(Frame) frames = {0};
        while (fight_tick(fight) && fight_seconds(fight) < (float)check_cases(14, 45)) {
            snapshot_copy(&before, &snapshot);
            snapshot_take(&snapshot, assets, fight->battle);
            director_observe(&director, assets, &snapshot);
            if (snapshot.tick % FRAME_TICKS == 0)
                array_push(&frames,
                           shoot(fight, &director, assets, (Moment){&before, &snapshot, 1}));
        }
        int good = 0, heads = 0, cuts = 0, corpse_run = 0;
        for (Frame *frame = frames.items; frame < frames.items + frames.count; frame++) {
            good += has_fighter(fight, frame->tick, NULL) ? has_fighter(fight, frame->tick, frame)
                                                          : frame->seen.count > 0;
            heads += frame->has_head;
            cuts += frame->cut;
            corpse_run = frame->on_corpse ? corpse_run + FRAME_TICKS : 0;
            assert_true(corpse_run < TICKS_PER_SECOND);
            array_free(&frame->seen);
        }
        float share = (float)good / (float)frames.count,
              shot = fight_seconds(fight) / (float)(cuts + 1);
        printf("battle %d, %.0f s: %.1f%% of frames, heads in %.1f%%, a cut every %.1f s\n", b,
               (double)fight_seconds(fight), 100.0 * share, 100.0 * heads / frames.count,
               (double)shot);
        assert_true(share >= 0.9f);
        assert_true(heads >= 0.98 * frames.count);
        assert_true(shot > 1.5f);
        array_free(&frames);
        snapshot_free(&before);
        snapshot_free(&snapshot);
        director_free(&director);
        assets_destroy(assets);
        fight_end(fight);
    }
}

static void the_best_moment_and_the_deciding_blow_are_found(void **state) {
    (void)state;
    Fight *fight = fight_start(
        fight_parse(
            BATTLE("meadow", "{unit: clubman, at: [-20, 0], order: idle}",
                   "{unit: clubman, at: [9, 0], count: 6, order: idle}, {unit: archer, at: [20, "
                   "15], count: 2, order: idle}") "script: [{time: 1, unit: 7, kill: true}, {time: "
                                                  "5, smite: {at: [9, 0, 0.3], multiplier: 50}},"
                                                  " {time: 9, unit: 8, kill: true}]"),
        1);
    Assets *assets = assets_create(fight->def);
    Highlights highlights = {0};
    Snapshot snapshot = {0};
    for (bool going = true; going;) {
        going = fight_tick(fight);
        snapshot_take(&snapshot, assets, fight->battle);
        highlights_observe(&highlights, assets, &snapshot);
    }
    Highlight best[8], blow;
    assert_int_equal(highlights_best(&highlights, best, 1), 1);
    assert_int_equal(best[0].tick, 5 * TICKS_PER_SECOND + 1);
    assert_string_equal(highlight_words(best, assets, &fight->arena), "6 fall at once");
    assert_int_equal(highlights_best(&highlights, best, 8), 3);
    assert_true(highlights_deciding(&highlights, fight->result, &blow));
    assert_int_equal(blow.unit, 8);
    highlights_cut(&highlights, 2 * TICKS_PER_SECOND);
    assert_int_equal(highlights_best(&highlights, best, 8), 1);
    highlights_free(&highlights);
    snapshot_free(&snapshot);
    assets_destroy(assets);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_living_fighter_is_in_clear_view_nine_frames_in_ten),
        cmocka_unit_test(the_best_moment_and_the_deciding_blow_are_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
