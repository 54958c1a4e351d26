// Measures drawing and replays: build/bench_frames [build|draw|replay]. See docs/rendering.md.
#include "render/headless.h"
#include "sim/replay/replay.h"
#include "system/clock.h"
#include "system/thread.h"
#include "view/view.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720, FRAMES = 41, MELEE_TICKS = 4 * TICKS_PER_SECOND };

// Two armies that hit each other and never die, so that everything keeps moving.
typedef struct Scene {
    Arena arena;
    Battle *battle;
    Assets *assets;
    View *view;
    Snapshot snapshots[2];
    Moment moment;
    DrawList list;
} Scene;

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values) {
    qsort(values, FRAMES, sizeof *values, ascending);
    return values[FRAMES / 2];
}

static void check(const Errors *errors) {
    for (int i = 0; i < errors->messages.count; i++)
        fprintf(stderr, "%s\n", errors->messages.items[i]);
    if (errors->messages.count) exit(1);
}

static void scene_tick(Scene *scene) {
    Snapshot *next = scene->snapshots + (scene->moment.to == scene->snapshots);
    battle_tick(scene->battle);
    snapshot_take(next, scene->assets, scene->battle);
    scene->moment = (Moment){scene->moment.to ? scene->moment.to : next, next, 0.5f};
}

static Scene *scene_open(const Catalog *catalog, int each_side, int ticks) {
    Scene *scene = NEW(Scene, 1);
    Errors errors = {0};
    int columns = (int)sqrt(5.0 * each_side), depth = 2 + each_side / columns;
    const char *text = arena_printf(
        &scene->arena,
        "map: meadow\nrules: {extends: classic, damage_scale: 0}\nteams:\n"
        "- {name: Red, units: [{unit: swordsman, at: [-%d, 0], count: %d, columns: %d}]}\n"
        "- {name: Blue, units: [{unit: clubman, at: [%d, 0], count: %d, columns: %d}]}\n",
        depth, each_side, columns, depth, each_side, columns);
    BattleDef *def = battle_def_parse(catalog, "scene", text, &scene->arena, &errors);
    check(&errors);
    scene->battle = battle_create(def, (BattleOptions){.threads = 1});
    scene->assets = assets_create(def);
    scene->view = view_create(scene->assets);
    for (int tick = 0; tick < ticks; tick++) {
        scene_tick(scene);
        view_observe(scene->view, scene->moment.to);
    }
    return scene;
}

static void scene_close(Scene *scene) {
    draw_list_free(&scene->list);
    snapshot_free(&scene->snapshots[0]);
    snapshot_free(&scene->snapshots[1]);
    view_destroy(scene->view);
    assets_destroy(scene->assets);
    battle_destroy(scene->battle);
    arena_free(&scene->arena);
    free(scene);
}

// With every unit in sight.
static void scene_build(Scene *scene, Quality quality) {
    Camera camera = view_frame_battle(scene->assets, scene->moment, (float)WIDTH / HEIGHT);
    draw_list_begin(&scene->list, camera, WIDTH, HEIGHT, quality);
    view_draw_map(scene->view, &scene->list, moment_seconds(scene->moment));
    view_draw_battle(scene->view, &scene->list, scene->moment, (ViewOptions){0});
}

static void measure_building(const Catalog *catalog, Renderer *renderer) {
    printf("units  CPU ms to build a frame  draw calls  primitives\n");
    const int sizes[] = {5, 50, 500};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Scene *scene = scene_open(catalog, sizes[i], MELEE_TICKS);
        double times[FRAMES];
        for (int frame = 0; frame < FRAMES; frame++) {
            scene_tick(scene);
            double start = 1e3 * clock_thread_seconds();
            scene_build(scene, QUALITY_HIGH);
            times[frame] = 1e3 * clock_thread_seconds() - start;
        }
        renderer_draw_offscreen(renderer, &scene->list);
        RenderStats stats = renderer_stats(renderer);
        printf("%5d  %23.2f  %10d  %10d\n", 2 * sizes[i], median(times), stats.draw_calls,
               stats.instances);
        scene_close(scene);
    }
}

static void three_ticks(void *scene) {
    for (int tick = 0; tick < 3; tick++)
        scene_tick(scene);
}

// A frame here is also three ticks of the battle, on their own thread, as in the game at 20 frames
// a second.
static void measure_drawing(const Catalog *catalog, Renderer *renderer) {
    printf("50 v 50 at %dx%d, %s renderer\nquality  frames/s  CPU ms a frame  triangles\n", WIDTH,
           HEIGHT, renderer_is_software(renderer) ? "software" : "hardware");
    Scene *scene = scene_open(catalog, 50, MELEE_TICKS);
    Picture picture = {0};
    for (int quality = 0; quality < QUALITY_COUNT; quality++) {
        double wall[FRAMES], cpu[FRAMES];
        for (int frame = 0; frame < FRAMES; frame++) {
            wall[frame] = 1e3 * clock_seconds();
            cpu[frame] = 1e3 * clock_process_seconds();
            scene_build(scene, (Quality)quality);
            Thread *fighting = memory_require(thread_start(three_ticks, scene));
            renderer_draw_picture(renderer, &scene->list, &picture);
            thread_join(fighting);
            wall[frame] = 1e3 * clock_seconds() - wall[frame];
            cpu[frame] = 1e3 * clock_process_seconds() - cpu[frame];
        }
        printf("%-7s  %8.1f  %14.1f  %9d\n", quality_names[quality], 1000 / median(wall),
               median(cpu), renderer_stats(renderer).triangles);
    }
    picture_free(&picture);
    scene_close(scene);
}

static void measure_replay(const Catalog *catalog) {
    enum { TICKS = 60 * TICKS_PER_SECOND };
    Scene *scene = scene_open(catalog, 100, 0);
    Replay *replay = replay_create(scene->assets, REPLAY_MAX_FILE_MB);
    double recording = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        scene_tick(scene);
        recording -= 1e3 * clock_thread_seconds();
        replay_record(replay, scene->moment.to);
        recording += 1e3 * clock_thread_seconds();
    }
    printf("a minute of 100 v 100: %.1f MB, %.2f CPU ms a tick to record\n",
           (double)replay_bytes(replay) / 1e6, recording / TICKS);
    replay_destroy(replay);
    scene_close(scene);
}

int main(int argc, char **argv) {
    const char *only = argc > 1 ? argv[1] : "build draw replay";
    Errors errors = {0};
    Catalog *catalog = catalog_load((const char *[]){SOURCE_DIR "/data"}, 1, &errors);
    Headless headless;
    headless_open(&headless, &errors);
    check(&errors);
    if (strstr(only, "build")) measure_building(catalog, headless.renderer);
    if (strstr(only, "draw")) measure_drawing(catalog, headless.renderer);
    if (strstr(only, "replay")) measure_replay(catalog);
    headless_close(&headless);
    catalog_destroy(catalog);
    return 0;
}
