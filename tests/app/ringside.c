#include "tests/app/ringside.h"

Watch *ringside_start(Desk *desk, const char *battle) {
    Errors errors = {0};
    if (!desk->app) desk_launch(desk, 0, 0);
    if (!app_open(desk->app, desk_write(desk, "fight.yaml", battle), true, &errors))
        fail_msg("%s", errors.messages.items[0]);
    errors_free(&errors);
    desk_await(desk, desk_tick(desk) >= 0);
    return desk_watch(desk);
}

void ringside_freeze(Desk *desk) {
    Watch *watch = desk_watch(desk);
    desk_do(desk, "key c%s", watch->show.paused ? "" : " space");
    assert_true(watch->show.paused);
    watch->seat.rig.now = watch->seat.rig.goal; // which it would ease to in some seconds
    desk_do(desk, "mousemove 312 110 click 5");
    desk_await(desk, fabsf(watch->seat.rig.now.distance - watch->seat.rig.goal.distance) < 0.02f);
    assert_int_equal(watch->camera, CAMERA_FREE);
}

void ringside_point(Desk *desk, Vec3 place, const char *more) {
    Camera camera = watch_camera(desk_watch(desk));
    Vec2 size = {{(float)desk->app->window.width, (float)desk->app->window.height}}, pixel;
    assert_true(camera_project(&camera, size, place, &pixel));
    desk_do(desk, "mousemove %.0f %.0f %s", pixel.x, pixel.y, more);
}

void ringside_slide(Desk *desk, const char *name, float share) {
    Rect box;
    desk_await(desk, ui_find(&desk->app->ui, name, &box));
    float scale = (float)desk->app->window.width / desk->app->ui.screen.w;
    desk_do(desk, "mousemove %.0f %.0f click 1", scale * (box.x + 10 + share * (box.w - 20)),
            scale * rect_center(box).y);
}

void ringside_wait(Desk *desk, int ticks) {
    int goal = desk_tick(desk) + ticks;
    desk_await(desk, desk_tick(desk) >= goal);
}

uint64_t ringside_finish(Desk *desk) {
    Watch *watch = desk_watch(desk);
    desk_do(desk, "key equal equal equal equal equal%s", watch->show.paused ? " space" : "");
    desk_await(desk, watch->show.concluded);
    watch->show.encored = true; // which saves some seconds
    if (!watch->show.verdict_open) desk_do(desk, "key %s", watch->seat.possessing ? "t" : "1");
    if (!watch->show.verdict_open) desk_press(desk, "Result");
    return match_report(watch->show.match).hash;
}

const CueDef *ringside_commands(Desk *desk, int *count) {
    const Showing *show = &desk_watch(desk)->show;
    BattleDef def = match_logged(show->match, &desk->arena);
    *count = def.script.count - show->def->script.count;
    return def.script.items + show->def->script.count;
}

ControlDef ringside_control(Desk *desk) {
    int count;
    const CueDef *commands = ringside_commands(desk, &count);
    while (count && !commands[count - 1].has_control)
        count--;
    return count ? commands[count - 1].control : (ControlDef){0};
}

bool ringside_has(const Desk *desk, const char *widget) {
    Rect box;
    return ui_find(&desk->app->ui, widget, &box);
}
