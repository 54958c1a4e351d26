#include "tests/app/author.h"

LevelMaker *author_maker(const Desk *desk) {
    assert_string_equal(app_top(desk->app)->name, "level maker");
    return (LevelMaker *)app_top(desk->app);
}

const char *author_text(Desk *desk) {
    return document_write(&author_maker(desk)->book.document, &desk->arena).text;
}

Proof author_proof(const Desk *desk) {
    return page_proof(author_maker(desk)->page);
}

void author_press(Desk *desk, const char *name) {
    static const float NOTCH = 48; // points
    const Ui *ui = &desk->app->ui;
    const Landmark *found = NULL;
    for (int i = 0; i < ui->landmarks.count; i++)
        if (!strcmp(ui->landmarks.items[i].name, name)) found = &ui->landmarks.items[i];
    if (!found) fail_msg("the %s screen has no \"%s\"", app_top(desk->app)->name, name);
    if (found && found->hidden) {
        float scale = (float)desk->app->window.width / ui->screen.w, middle = ui->screen.h / 2;
        Vec2 at = rect_center(found->box);
        int notches = (int)((at.y - middle) / NOTCH);
        desk_do(desk, "mousemove %.0f %.0f click --repeat %d --delay 0 %d", at.x * scale,
                middle * scale, abs(notches), notches > 0 ? 5 : 4);
    }
    desk_press(desk, name);
}

void author_type(Desk *desk, const char *name, const char *text) {
    author_press(desk, name);
    desk_do(desk, "type --delay 0 '%s'", text);
    desk_do(desk, "key Return");
}

void author_click(Desk *desk, float x, float y, float height) {
    const Diorama *stage = &author_maker(desk)->stage;
    Camera camera = rig_camera(&stage->rig, stage->assets);
    Vec2 size = {{(float)desk->app->window.width, (float)desk->app->window.height}}, pixel;
    assert_true(camera_project(&camera, size, v3(x, y, assets_ground(stage->assets, x, y) + height),
                               &pixel));
    desk_do(desk, "mousemove %.0f %.0f mousedown 1 mouseup 1", pixel.x, pixel.y);
}

const Reward *author_see_win(Desk *desk) {
    Watch *watch = desk_watch(desk);
    watch->speed = SPEED_COUNT - 1;
    desk->app->settings.deciding_blow = false;
    desk_press(desk, "Result");
    assert_true(watch->show.verdict_open && watch->show.level_won);
    return &watch->show.reward.reward;
}

const char *author_run(Desk *desk, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *words = arena_vprintf(&desk->arena, format, arguments);
    va_end(arguments);
    int status;
    const char *output = desk_shell(
        desk, &status, arena_printf(&desk->arena, "'%s/fracas' %s 2>&1", BINARY_DIR, words));
    if (status) fail_msg("fracas %s: %s", words, output);
    return output;
}
