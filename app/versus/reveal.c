// The curtain parts, and the camera visits one army, then the other, then both.
#include "app/versus/screen.h"

#include <inttypes.h>

enum { MOST_PORTRAITS = 5 };

static const float PARTING_SECONDS = 1.1f, SLIDE_SECONDS = 0.4f, CAMERA_RATE = 3.5f;
// When each player's army comes into view, and then both.
static const float SHOT_SECONDS[PLAYERS + 1] = {0.6f, 2.6f, 4.6f};
static const float ONLINE_SECONDS = 6.5f; // after which the fight begins unasked
static const float CARD_WIDTH = 400, CARD_HEIGHT = 150, BUTTON_WIDTH = 164, BUTTON_HEIGHT = 58;

static void draw_companies(Parade *parade, App *app, int player, Rect row) {
    Ui *ui = &app->ui;
    int count = parade->companies[player].count;
    int shown = count > MOST_PORTRAITS ? MOST_PORTRAITS - 1 : count;
    for (int i = 0; i < shown; i++) {
        const Company *company = &parade->companies[player].items[i];
        Rect box = rect_cell(row, MOST_PORTRAITS, row.h, 6, i);
        portraits_draw(&parade->portraits, ui, app->renderer, parade->assets, company->kind, player,
                       box);
        ui_tip(ui, box, parade->assets->kinds.items[company->kind].def->name);
        canvas_text(ui->canvas, rect_inset(rect_cut_bottom(&box, 24, 0), 5, 0),
                    UI_LOUD(16, .align = ALIGN_RIGHT), ui_format(ui, "×%d", company->count));
    }
    if (shown == count) return;
    Rect box = rect_cell(row, MOST_PORTRAITS, row.h, 6, shown);
    canvas_box(ui->canvas, box, 9, UI_SAND);
    canvas_text(ui->canvas, box, UI_BOLD(13, .align = ALIGN_CENTER),
                ui_format(ui, "%d more", count - shown));
}

static void draw_card(Meeting *meeting, App *app, int player, Rect box) {
    Ui *ui = &app->ui;
    Parade *parade = &meeting->parade;
    int units = 0;
    int64_t cost = 0;
    for (int i = 0; i < parade->companies[player].count; i++) {
        units += parade->companies[player].items[i].count;
        cost += parade->companies[player].items[i].cost;
    }
    Rect room = ui_panel(ui, box), head = rect_cut_top(&room, 48, UI_GAP);
    Rect badge = rect_cut_left(&head, 56, 10);
    ui_slab(ui, badge, 10, team_color(ui, player));
    canvas_text(ui->canvas, badge, UI_LOUD(units > 999 ? 15 : 22, .align = ALIGN_CENTER),
                ui_format(ui, "%d", units));
    canvas_text(ui->canvas, rect_cut_top(&head, 28, 0), UI_BOLD(21), meeting->names[player]);
    ui_cost(ui, head, 14, ui_format(ui, "%" PRId64, cost));
    draw_companies(parade, app, player, room);
}

// From 0 to 1, as something arrives that set out at `start`.
static float arrival(const Meeting *meeting, float start) {
    float left = 1 - clampf((meeting->age - start) / SLIDE_SECONDS, 0, 1);
    return 1 - left * left * left;
}

static void direct(Meeting *meeting, App *app) {
    for (int shot = 0; shot <= PLAYERS; shot++) {
        float since = meeting->age - SHOT_SECONDS[shot];
        if (since < 0 || since >= app->elapsed) continue;
        parade_look(&meeting->parade, app, shot);
        sound_play(app->sound, SOUND_STAR);
    }
    rig_ease(&meeting->parade.rig, meeting->parade.assets, CAMERA_RATE, app->elapsed);
}

void meeting_ceremony(Meeting *meeting, App *app) {
    Ui *ui = &app->ui;
    direct(meeting, app);
    Rect room = rect_inset(ui->screen, UI_MARGIN, UI_MARGIN);
    canvas_text(ui->canvas, rect_cut_top(&room, 64, 0), UI_LOUD(40, .align = ALIGN_CENTER),
                meeting_round_text(meeting, ui));
    Rect foot = rect_cut_bottom(&room, CARD_HEIGHT + 4, 0);
    foot.h = CARD_HEIGHT;
    for (int player = 0; player < PLAYERS; player++) {
        Rect box = (player ? rect_cut_right : rect_cut_left)(&foot, CARD_WIDTH, 0);
        float away = (1 - arrival(meeting, SHOT_SECONDS[player])) * (CARD_WIDTH + 2 * UI_MARGIN);
        draw_card(meeting, app, player, rect_moved(box, player ? away : -away, 0));
    }
    Rect button =
        rect_centered(rect_cut_bottom(&foot, BUTTON_HEIGHT, 0), BUTTON_WIDTH, BUTTON_HEIGHT);
    if (meeting->age >= SHOT_SECONDS[PLAYERS])
        canvas_text(ui->canvas,
                    rect_moved(foot, 0, -40 * (1 - arrival(meeting, SHOT_SECONDS[PLAYERS]))),
                    UI_LOUD(56, .align = ALIGN_CENTER), "vs");
    bool onward = meeting->age > PARTING_SECONDS &&
                  app_button(app, button, ACTION_START, .icon = ICON_SWORDS, .label = "Fight!",
                             .size = 23, .color = UI_GREEN);
    curtain_draw(ui, PLAYER_HOST, PLAYER_GUEST, meeting->age / PARTING_SECONDS);
    meeting_leave_button(meeting, app);
    if (onward || (meeting->session && meeting->age > ONLINE_SECONDS)) meeting_fight(meeting, app);
}
