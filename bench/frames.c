// Measures drawing and replays. See docs/performance.md.
//   bench_frames [build|draw|replay]
//   bench_frames crowd [THREADS [SECONDS [BATTLE]]]    prints one line of JSON
#include "base/sort.h"
#include "base/to_json.h"
#include "render/headless.h"
#include "sim/replay/replay.h"
#include "system/clock.h"
#include "system/thread.h"
#include "view/view.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720, FRAMES = 41, MELEE_TICKS = 4 * TICKS_PER_SECOND };
enum { CROWD = 5000, CROWD_SECONDS = 5, MOST_ARGUMENT = 1000 };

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
    sort_items(values, FRAMES, sizeof *values, ascending);
    return values[FRAMES / 2];
}

static void check(const Errors *errors) {
    for (int i = 0; i < errors->messages.count; i++)
        fprintf(stderr, "%s\n", errors->messages.items[i]);
    if (errors->messages.count) exit(1);
}

static void scene_take(Scene *scene) {
    Snapshot *next = scene->snapshots + (scene->moment.to == scene->snapshots);
    snapshot_take(next, scene->assets, scene->battle);
    scene->moment = (Moment){scene->moment.to ? scene->moment.to : next, next, 0.5f};
}

static void scene_tick(Scene *scene) {
    battle_tick(scene->battle);
    scene_take(scene);
}

// Two armies that hit each other and never die, so that everything keeps moving.
static BattleDef *melee(const Catalog *catalog, int each_side, Arena *arena) {
    Errors errors = {0};
    int columns = (int)sqrt(5.0 * each_side), depth = 2 + each_side / columns;
    const char *text = arena_printf(
        arena,
        "map: meadow\nrules: {extends: classic, damage_scale: 0}\nteams:\n"
        "- {name: Red, units: [{unit: swordsman, at: [-%d, 0], count: %d, columns: %d}]}\n"
        "- {name: Blue, units: [{unit: clubman, at: [%d, 0], count: %d, columns: %d}]}\n",
        depth, each_side, columns, depth, each_side, columns);
    BattleDef *def = battle_def_parse(catalog, "scene", text, arena, &errors);
    check(&errors);
    return def;
}

static void scene_start(Scene *scene, const BattleDef *def, int threads) {
    scene->battle = battle_create(def, (BattleOptions){.threads = threads});
    scene->assets = assets_create(def);
    scene->view = view_create(scene->assets);
}

static Scene *scene_open(const Catalog *catalog, int each_side, int ticks) {
    Scene *scene = NEW(Scene, 1);
    scene_start(scene, melee(catalog, each_side, &scene->arena), 1);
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

static void scene_build_from(Scene *scene, Camera camera, Quality quality) {
    draw_list_begin(&scene->list, camera, WIDTH, HEIGHT, quality);
    view_draw_map(scene->view, &scene->list, moment_seconds(scene->moment));
    view_draw_battle(scene->view, &scene->list, scene->moment, (ViewOptions){0});
}

// With every unit in sight.
static void scene_build(Scene *scene, Quality quality) {
    scene_build_from(scene, view_frame_battle(scene->assets, scene->moment, (float)WIDTH / HEIGHT),
                     quality);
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
        printf("%-7s  %8.1f  %14.1f  %9lld\n", quality_names[quality], 1000 / median(wall),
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

// Milliseconds since `*mark`, which becomes now.
static double lap(double *mark) {
    double before = *mark;
    *mark = clock_seconds();
    return 1e3 * (*mark - before);
}

// The mean time of a jump to another part of a recording.
static double time_seeking(Replay *replay) {
    Rng rng = rng_make(1, 0);
    double mark = clock_seconds();
    for (int i = 0; i < FRAMES; i++)
        replay_seek(replay, rng_range(&rng, (float)replay_first_tick(replay),
                                      (float)replay_last_tick(replay)) *
                                TICK_SECONDS);
    return lap(&mark) / FRAMES;
}

// The time of all the ticks so far, in milliseconds.
typedef struct Costs {
    double tick, snapshot, record, frame, close_frame;
} Costs;

// Every frame follows a tick, and so pays for taking in its motion and events.
static void time_tick(Scene *scene, Replay *replay, Costs *costs) {
    double mark = clock_seconds();
    battle_tick(scene->battle);
    costs->tick += lap(&mark);
    scene_take(scene);
    costs->snapshot += lap(&mark);
    replay_record(replay, scene->moment.to);
    costs->record += lap(&mark);
    view_observe(scene->view, scene->moment.to);
    double observing = lap(&mark);
    scene_build(scene, QUALITY_HIGH);
    costs->frame += observing + lap(&mark);
    // From a few metres over the middle of the map, along the front.
    Vec3 middle = v3(0, 0, fmaxf(assets_ground(scene->assets, 0, 0), 0) + 1);
    scene_build_from(scene, camera_orbit(middle, DEGREES(70), DEGREES(-15), 15), QUALITY_HIGH);
    costs->close_frame += observing + lap(&mark);
}

// A battle on the crowd solver, from its start; with no `source`, a melee of 5,000.
static void measure_crowd(const Catalog *catalog, int threads, int seconds, const char *source) {
    Scene *scene = NEW(Scene, 1);
    Errors errors = {0};
    BattleDef *def = source ? battle_def_load(catalog, source, &scene->arena, &errors)
                            : melee(catalog, CROWD / 2, &scene->arena);
    check(&errors);
    def->solver = SOLVER_CROWD;
    scene_start(scene, def, threads);
    Replay *replay = replay_create(scene->assets, REPLAY_MAX_FILE_MB);
    Costs costs = {0};
    int ticks = 0;
    do
        time_tick(scene, replay, &costs);
    while (++ticks < seconds * TICKS_PER_SECOND &&
           battle_result(scene->battle)->reason == REASON_NONE);
    const struct {
        const char *key;
        double value;
    } figures[] = {{"threads", threads},
                   {"units", scene->moment.to->units.count},
                   {"ticks", ticks},
                   {"mean_ms", costs.tick / ticks},
                   {"frame_ms", costs.frame / ticks},
                   {"close_frame_ms", costs.close_frame / ticks},
                   {"snapshot_ms", costs.snapshot / ticks},
                   {"record_ms", costs.record / ticks},
                   {"replay_mb", (double)replay_bytes(replay) / 1e6},
                   {"seek_ms", time_seeking(replay)}};
    json_t *line = json_pack("{so ss}", "scene", to_json_text(source ? source : "melee-5k"),
                             "solver", solver_names[def->solver]);
    for (int i = 0; i < COUNT_OF(figures); i++)
        json_object_set_new(line, figures[i].key, to_json_number(figures[i].value));
    json_dumpf(line, stdout, JSON_REAL_PRECISION(5));
    putchar('\n');
    json_decref(line);
    replay_destroy(replay);
    scene_close(scene);
}

static int count_argument(int argc, char **argv, int index, int fallback) {
    if (index >= argc) return fallback;
    char *end;
    long count = strtol(argv[index], &end, 10);
    if (!*end && count >= 1 && count <= MOST_ARGUMENT) return (int)count;
    fprintf(stderr, "'%s' is not a whole number in 1..%d\n", argv[index], MOST_ARGUMENT);
    exit(2);
}

static void measure_with_renderer(const Catalog *catalog, const char *only) {
    Errors errors = {0};
    Headless headless;
    headless_open(&headless, &errors);
    check(&errors);
    if (strstr(only, "build")) measure_building(catalog, headless.renderer);
    if (strstr(only, "draw")) measure_drawing(catalog, headless.renderer);
    if (strstr(only, "replay")) measure_replay(catalog);
    headless_close(&headless);
}

int main(int argc, char **argv) {
    const char *only = argc > 1 ? argv[1] : "build draw replay";
    Errors errors = {0};
    Catalog *catalog = catalog_load((const char *[]){SOURCE_DIR "/data"}, 1, &errors);
    check(&errors);
    if (!strcmp(only, "crowd"))
        measure_crowd(catalog, count_argument(argc, argv, 2, 1),
                      count_argument(argc, argv, 3, CROWD_SECONDS), argc > 4 ? argv[4] : NULL);
    else
        measure_with_renderer(catalog, only);
    catalog_destroy(catalog);
    return 0;
}
