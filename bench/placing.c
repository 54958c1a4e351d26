// Measures laying out and starting a battle of 5,000 units: bench_placing. See docs/performance.md.
#include "app/audio/sound.h"
#include "app/place/formation.h"
#include "base/save.h"
#include "system/clock.h"
#include "view/staging.h"
#include "view/view.h"

#include <stdio.h>

enum { RANKS = 25, FILES = 100, WIDTH = 1280, HEIGHT = 720, EVENTS = 1000 };

static const float SPACING_M = 1.25f;

// Prints the time since `*mark`, which becomes now.
static void report(const char *what, double *mark) {
    printf("%-44s %8.2f ms\n", what, 1e3 * (clock_thread_seconds() - *mark));
    *mark = clock_thread_seconds();
}

static void check(const Errors *errors) {
    for (int i = 0; i < errors->messages.count; i++)
        fprintf(stderr, "%s\n", errors->messages.items[i]);
    if (errors->messages.count) exit(1);
}

static void measure_edits(Layout *layout) {
    Placeds ghosts = {0};
    Placed model = {.unit = catalog_find(layout->catalog, &unit_schema, "swordsman")};
    for (int rank = 0; rank < RANKS; rank++)
        for (int file = 0; file < FILES; file++) {
            model.at =
                (Vec2){{-5 - (float)rank * SPACING_M, ((float)file - FILES / 2.0f) * SPACING_M}};
            array_push(&ghosts, model);
        }
    Refusal why;
    double mark = clock_thread_seconds();
    layout_add(layout, &ghosts, false, &why);
    report("placing a block of 2,500", &mark);
    layout_select_all(layout, true);
    layout_mirror(layout, &why);
    report("mirroring it", &mark);
    layout_select_all(layout, true);
    layout_preview(layout, (Motion){.shift = {{0, 3}}}, &ghosts);
    layout_check(layout, &ghosts, true);
    report("a step of dragging all 5,000", &mark);
    ghosts.count = 1;
    layout_check(layout, &ghosts, false);
    report("a step of holding one more", &mark);
    layout_move(layout, (Motion){.shift = {{0, 3}}});
    report("moving them", &mark);
    layout_undo(layout);
    report("undoing that", &mark);
    array_free(&ghosts);
}

static void draw_layout(const Layout *layout, Assets *assets, DrawList *list, bool selected) {
    draw_list_begin(list, camera_orbit(V3_ZERO, PI / 2, DEGREES(-30), 150), WIDTH, HEIGHT,
                    QUALITY_HIGH);
    for (int i = 0; i < layout->plan.placed.count; i++) {
        const Placed *one = &layout->plan.placed.items[i];
        Standing standing = {.kind = assets_add_kind(assets, one->unit),
                             .team = one->team,
                             .position = v3(one->at.x, one->at.y, one->ground),
                             .facing = one->facing};
        staging_draw_unit(assets, list, &standing);
        if (selected)
            staging_draw_ring(list, standing.position, one->radius + 0.2f, 0.1f, rgba(V3_X, 1));
    }
}

static void measure_drawing(const Layout *layout) {
    Assets *assets = assets_create(NULL);
    DrawList list = {0};
    draw_layout(layout, assets, &list, true); // so that the list has its memory
    double mark = clock_thread_seconds();
    draw_layout(layout, assets, &list, false);
    report("building a frame of them", &mark);
    draw_layout(layout, assets, &list, true);
    report("the same, with all selected", &mark);
    draw_list_free(&list);
    assets_destroy(assets);
}

static void measure_start(const Layout *layout) {
    Arena arena = {0};
    Errors errors = {0};
    double mark = clock_thread_seconds();
    const char *text = save_text(&battle_schema, layout_battle(layout, &arena),
                                 (SaveOptions){.known = catalog_library(layout->catalog)}, &arena);
    report("writing the battle as text", &mark);
    const BattleDef *def = battle_def_parse(layout->catalog, "placed", text, &arena, &errors);
    check(&errors);
    report("reading it back", &mark);
    Battle *battle = battle_create(def, (BattleOptions){.threads = 1});
    report(arena_printf(&arena, "spawning %d", battle_field(battle)->units.count), &mark);
    battle_destroy(battle);
    arena_free(&arena);
}

static void measure_sound(void) {
    Sound *sound = sound_create_loopback();
    Event *events = NEW(Event, EVENTS);
    for (int i = 0; i < EVENTS; i++)
        events[i] = (Event){.type = EVENT_HIT, .unit = i, .point = v3(0, (float)i / 10, 1)};
    sound_play_events(sound, events, EVENTS, 1); // makes the clips
    double mark = clock_thread_seconds();
    sound_play_events(sound, events, EVENTS, 1);
    report("sounding a tick of 1,000 hits", &mark);
    free(events);
    sound_destroy(sound);
}

int main(void) {
    Arena arena = {0};
    Errors errors = {0};
    Catalog *catalog = catalog_load((const char *[]){SOURCE_DIR "/data"}, 1, &errors);
    check(&errors);
    const BattleDef *blank = battle_def_parse(
        catalog, "blank", "{map: meadow, solver: crowd, teams: [{units: []}, {units: []}]}", &arena,
        &errors);
    check(&errors);
    Layout *layout = layout_create(catalog, blank, &arena);
    measure_edits(layout);
    measure_drawing(layout);
    measure_start(layout);
    measure_sound();
    layout_destroy(layout);
    catalog_destroy(catalog);
    return 0;
}
