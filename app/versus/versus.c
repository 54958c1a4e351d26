// The ways into a match.
#include "app/versus/choices.h"
#include "app/versus/screen.h"

#include <string.h>

typedef enum Door { DOOR_ONE_SCREEN, DOOR_HOST, DOOR_JOIN, DOOR_COUNT } Door;

static const struct {
    const char *name, *about;
} doors[DOOR_COUNT] = {
    {"At one screen", "Take turns to place behind a curtain, then watch or fight side by side."},
    {"Host", "Choose the terms, and send a friend your address and code."},
    {"Join", "Call a friend who is hosting, with their address and code."},
};

static const float WIDTH = 820, HEIGHT = 386, PICTURE_HEIGHT = 160;
static const Vec2 MONITOR = {{84, 60}}, WIDE_MONITOR = {{150, 92}};

// A monitor that shows the players from `first` to `last`.
static void draw_monitor(Ui *ui, Vec2 center, Vec2 size, int first, int last, bool own) {
    Rect box = rect_centered((Rect){center.x, center.y, 0, 0}, size.x, size.y);
    canvas_box(ui->canvas, (Rect){center.x - 4, box.y + box.h - 2, 8, 12}, 0, UI_INK);
    canvas_box(ui->canvas, (Rect){center.x - 20, box.y + box.h + 8, 40, 5}, 2, UI_INK);
    canvas_box(ui->canvas, box, 10, UI_INK);
    Rect glass = rect_inset(box, 4, 4);
    for (int player = first; player <= last; player++) {
        Rect pane = rect_cell(glass, last - first + 1, glass.h, 3, player - first);
        canvas_box(ui->canvas, pane, 7, color_mix(team_color(ui, player), UI_SAND, own ? 0 : 0.6f));
        icon_draw(ui->canvas, ICON_PERSON, rect_center(pane), pane.h * 0.55f, UI_WHITE);
    }
}

static void draw_picture(Ui *ui, Rect box, Door door, bool lively) {
    enum { DOTS = 3 };
    canvas_gradient(ui->canvas, box, 10, COLOR(0xbfe3f5, 1), COLOR(0xdff0c8, 1));
    Vec2 middle = rect_center(rect_moved(box, 0, -6));
    if (door == DOOR_ONE_SCREEN) {
        draw_monitor(ui, middle, WIDE_MONITOR, PLAYER_HOST, PLAYER_GUEST, true);
        return;
    }
    int own = door == DOOR_HOST ? PLAYER_HOST : PLAYER_GUEST;
    for (int player = 0; player < PLAYERS; player++)
        draw_monitor(ui, (Vec2){{middle.x + (player ? 64.0f : -64.0f), middle.y}},
                     glms_vec2_scale(MONITOR, player == own ? 1.05f : 0.85f), player, player,
                     player == own);
    for (int i = 0; i < DOTS; i++) {
        float hop = lively ? 4 * maxf(sinf(6 * ui->seconds - (float)i), 0) : 0;
        Vec2 dot = {{middle.x + 11 * (float)(i - 1) + (own ? -4.0f : 4.0f), middle.y - hop}};
        canvas_disc(ui->canvas, dot, 3, UI_INK);
    }
}

static bool door_card(Ui *ui, Rect box, Door door) {
    bool clicked = ui_hotspot(ui, box, doors[door].name), hovered = ui_hovered(ui, box);
    if (hovered) box.y -= 4;
    ui_slab(ui, box, 14, hovered ? color_mix(UI_WHITE, UI_GOLD, 0.6f) : UI_WHITE);
    Rect room = rect_inset(box, 8, 8);
    draw_picture(ui, rect_cut_top(&room, PICTURE_HEIGHT, 12), door, hovered);
    canvas_text(ui->canvas, rect_cut_top(&room, 28, 6), UI_BOLD(21, .align = ALIGN_CENTER),
                doors[door].name);
    canvas_paragraph(ui->canvas, rect_inset(room, 10, 0), UI_PLAIN(14, .align = ALIGN_CENTER),
                     doors[door].about);
    return clicked;
}

static void update(Screen *screen, App *app) {
    Ui *ui = &app->ui;
    Rect room = ui_dialog(ui, "Two players", WIDTH, HEIGHT, &screen->closed);
    for (Door door = 0; door < DOOR_COUNT; door++) {
        if (!door_card(ui, rect_cell(room, DOOR_COUNT, room.h - 4, 14, (int)door), door)) continue;
        app_close(app, screen);
        if (door == DOOR_JOIN)
            join_dialog_open(app, NULL);
        else
            terms_dialog_open(app, door == DOOR_HOST);
    }
}

void versus_open(App *app) {
    Screen *screen = NEW(Screen, 1);
    *screen = (Screen){.name = "two players", .update = update};
    app_push(app, screen);
}

bool versus_begin(App *app, const VersusRequest *request, Errors *errors) {
    if (request->code && !code_check(request->code, errors)) return false;
    if (!request->battle) {
        join_dialog_open(app, request);
        return true;
    }
    Terms *terms = terms_make(request->battle, request->customs, app->content.catalog, errors);
    return terms && remote_host(app, terms, request->address, request->code, request->name,
                                request->army_path, errors);
}

bool versus_is_on(const App *app) {
    for (int i = 0; i < app->screens.count; i++)
        if (!strcmp(app->screens.items[i]->name, "match")) return true;
    return false;
}

void versus_forget(App *app) {
    choices_free(app);
}
