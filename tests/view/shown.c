#include "tests/view/shown.h"

Shown shown_start(Fight *fight) {
    Shown shown = {.fight = fight_start(fight, 1), .assets = assets_create(fight->def)};
    shown.view = view_create(shown.assets);
    shown_tick(&shown);
    return shown;
}

void shown_end(Shown *shown) {
    array_free(&shown->drawn);
    draw_list_free(&shown->list);
    snapshot_free(&shown->snapshot);
    view_destroy(shown->view);
    assets_destroy(shown->assets);
    fight_end(shown->fight);
}

void shown_tick(Shown *shown) {
    battle_tick(shown->fight->battle);
    snapshot_take(&shown->snapshot, shown->assets, shown->fight->battle);
    view_observe(shown->view, &shown->snapshot);
}

void shown_run(Shown *shown, float seconds) {
    for (int tick = 0; tick < ticks_in(seconds); tick++)
        shown_tick(shown);
}

void shown_pretend(Shown *shown, int tick, const Event *event) {
    Events *events = &shown->snapshot.events;
    shown->snapshot.tick = tick;
    events->count = 0;
    if (event) {
        array_push(events, *event);
        events->items[0].tick = tick;
    }
    view_observe(shown->view, &shown->snapshot);
}

void shown_draw(Shown *shown, Camera camera, ViewOptions options) {
    draw_list_begin(&shown->list, camera, SHOWN_WIDTH, SHOWN_HEIGHT, QUALITY_HIGH);
    view_draw_battle(shown->view, &shown->list, moment_of(&shown->snapshot), options);
    shown->drawn.count = 0;
    for (Pass pass = 0; pass < PASS_SHADOW; pass++)
        for (int i = 0; i < PIECE_SHAPE_COUNT * DETAIL_COUNT; i++) {
            PieceShape shape = (PieceShape)(i / DETAIL_COUNT);
            const Instances *batch = &shown->list.instances[pass][shape][i % DETAIL_COUNT];
            for (int k = 0; k < batch->count; k++)
                array_push(&shown->drawn, (Drawn){shape, pass, batch->items[k]});
        }
}
