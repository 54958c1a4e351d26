// Painted ground, from a map's file to a picture, by way of saved battles and replays.
#include "render/headless.h"
#include "sim/replay/replay.h"
#include "tests/support/fight.h"
#include "tests/view/samples.h"
#include "view/view.h"

enum { SIDE = 96 };

#define BATTLE                                                                                     \
    "{time_limit: 0.1, map: {size: [40, 40], %s ground: {paint: coat.png}},"                       \
    " teams: [{units: [{unit: clubman, at: [0, 0]}]}]}"

// Red and blue to the north, and clear and black to the south.
static const uint32_t QUARTERS[4] = {0xff0000ff, 0x0000ffff, 0xffffff00, 0x000000ff};

static void check_quarters(const Assets *assets, Quality quality, bool grid, Renderer *renderer) {
    View *view = view_create(assets);
    DrawList list = {0};
    Picture picture = {0};
    draw_list_begin(&list, camera_orbit(V3_ZERO, 2, DEGREES(-80), 50), SIDE, SIDE, quality);
    view_draw_map(view, &list, 0);
    list.grid = grid;
    renderer_draw_picture(renderer, &list, &picture);
    Rgba seen[4];
    for (int i = 0; i < 4; i++) {
        Vec2 pixel;
        camera_project(&list.camera, (Vec2){{SIDE, SIDE}}, v3(i % 2 ? 9 : -9, i / 2 ? -9 : 9, 0),
                       &pixel);
        seen[i] = picture.pixels[(int)pixel.y * SIDE + (int)pixel.x];
    }
    assert_true(seen[0].r > 4 * seen[0].g && seen[1].b > 4 * seen[1].g);
    assert_true(seen[2].g > 1.2 * seen[2].r && seen[2].g > 1.5 * seen[2].b && seen[3].g < 40);
    picture_free(&picture);
    draw_list_free(&list);
    view_destroy(view);
}

static void paint_shows_at_every_quality_on_turf_and_on_a_beach(void **state) {
    (void)state;
    Headless headless;
    assert_true(headless_open(&headless, scratch_errors()));
    sample_image("coat.png", 16, QUARTERS);
    for (int i = 0; i < QUALITY_COUNT + 1; i++) {
        scratch_write("battle.yaml", BATTLE, i < QUALITY_COUNT ? "" : "water: -0.33,");
        Assets *assets = assets_create(
            battle_def_load(fight_catalog(), "battle.yaml", scratch_arena(), scratch_errors()));
        check_quarters(assets, (Quality)(i % QUALITY_COUNT), i == 1, headless.renderer);
        assets_destroy(assets);
    }
    Replay *replay = replay_load(SOURCE_DIR "/tests/formats/5/sample.replay", scratch_errors());
    assert_non_null(replay);
    check_quarters(replay_assets(replay), QUALITY_LOW, false, headless.renderer);
    replay_destroy(replay);
    headless_close(&headless);
}

static void saved_battles_and_replays_take_their_paint_along(void **state) {
    (void)state;
    sample_image("first/coat.png", 16, QUARTERS);
    scratch_write("first/battle.yaml", BATTLE, "");
    const BattleDef *def =
        battle_def_load(fight_catalog(), "first/battle.yaml", scratch_arena(), scratch_errors());
    assert_true(battle_def_save(def, "saved.yaml", scratch_errors()));
    scratch_run(
        0, "set -e; fracas run first/battle.yaml --record saved.replay; rm -r first;"
           "for f in yaml replay; do fracas render saved.$f --strict --size 64x48 --quality low"
           " --distance 40 --pitch -80 -o $f.png; done");
    Replay *replay = replay_load("saved.replay", scratch_errors());
    const GroundPaint *paint = &def->map.def->paint;
    const GroundPaint *kept[] = {
        &replay_assets(replay)->map.paint,
        &battle_def_load(fight_catalog(), "saved.yaml", scratch_arena(), scratch_errors())
             ->map.def->paint};
    for (int i = 0; i < COUNT_OF(kept); i++) {
        assert_true(kept[i]->columns == 16 && kept[i]->rows == 16);
        assert_memory_equal(kept[i]->pixels, paint->pixels, sizeof(Rgba) * 16 * 16);
    }
    replay_destroy(replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(paint_shows_at_every_quality_on_turf_and_on_a_beach),
        scratch_test(saved_battles_and_replays_take_their_paint_along),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
