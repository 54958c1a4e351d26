// The curtain that hangs between the turns of two players at one screen.
#include "app/versus/screen.h"

static const float STRIP = 4, FOLD = 64, SCALLOP = 46, PELMET = 44, HEM = 42, BRAID = 9;
static const float CARD_WIDTH = 560, CARD_HEIGHT = 306;
static const Color SHADE = COLOR(0x1c0f24, 1);

static Color cloth_of(const Ui *ui, int player) {
    return color_mix(team_color(ui, player), SHADE, 0.22f);
}

// How deep in a fold the cloth is, from -1 to 1. The folds bunch up as it is drawn aside.
static float fold_at(const Ui *ui, float from_edge, float reach) {
    float along = from_edge / reach * ui->screen.w / 2;
    return sinf(2 * PI * along / FOLD + 1.1f * sinf(along / 83 + 0.7f * ui->seconds));
}

// From the edge of the window to `reach`.
static void draw_half(Ui *ui, int player, bool right, float reach) {
    float edge = right ? ui->screen.w : 0, inward = right ? -1 : 1, height = ui->screen.h + 4;
    int strips = (int)ceilf(reach / STRIP);
    for (int i = 0; i < strips; i++) {
        float from = (float)i * STRIP;
        Color cloth =
            color_mix(cloth_of(ui, player), SHADE, 0.2f + 0.2f * fold_at(ui, from, reach));
        canvas_gradient(ui->canvas, (Rect){edge + inward * from - STRIP, -2, 2 * STRIP, height}, 0,
                        color_mix(cloth, SHADE, 0.4f), cloth);
    }
    Vec2 last = {{edge - inward * STRIP, height - HEM}};
    for (int i = 0; i < strips; i++) {
        float from = (float)i * STRIP, fold = fold_at(ui, from, reach);
        Vec2 at = {{edge + inward * from, height - HEM - 3 * fold}};
        canvas_line(ui->canvas, last, at, BRAID, color_mix(UI_GOLD, SHADE, 0.2f + 0.2f * fold));
        last = at;
    }
    canvas_box(ui->canvas, (Rect){edge + inward * reach - STRIP, -2, 2 * STRIP, height}, 0,
               color_mix(cloth_of(ui, player), SHADE, 0.7f));
}

static void draw_pelmet(Ui *ui, int left_player, int right_player, float lift) {
    int count = 2 * (int)ceilf(ui->screen.w / SCALLOP / 4);
    float pitch = ui->screen.w / (float)count, y = PELMET - lift;
    for (int i = 0; i < count; i++) {
        Vec2 at = {{((float)i + 0.5f) * pitch, y - pitch / 4}};
        canvas_disc(ui->canvas, (Vec2){{at.x, at.y + 8}}, pitch * 0.56f, color_fade(SHADE, 0.4f));
        canvas_disc(ui->canvas, at, pitch * 0.56f, UI_GOLD);
    }
    for (int i = 0; i < count; i++)
        canvas_disc(ui->canvas, (Vec2){{((float)i + 0.5f) * pitch, y - pitch / 4 - 6}},
                    pitch * 0.56f, cloth_of(ui, i < count / 2 ? left_player : right_player));
}

void curtain_draw(Ui *ui, int left_player, int right_player, float parted) {
    if (parted >= 1) return;
    float eased = parted * parted * (3 - 2 * parted), reach = ui->screen.w / 2 * (1 - eased);
    draw_half(ui, left_player, false, reach);
    draw_half(ui, right_player, true, reach);
    draw_pelmet(ui, left_player, right_player, eased * (PELMET + SCALLOP));
}

static void reveal(Meeting *meeting, App *app) {
    Errors errors = {0};
    arena_free(&meeting->battle_arena);
    const BattleDef *battle = army_battle(meeting->terms, meeting->armies, meeting->round,
                                          &meeting->battle_arena, &errors);
    notices_report(&app->notices, "These armies cannot fight", &errors);
    if (battle)
        meeting_reveal(meeting, app, battle);
    else
        meeting->player = PLAYER_HOST;
}

// No key goes on, since the one that said Ready may be pressed twice.
void meeting_curtain(Meeting *meeting, App *app) {
    Ui *ui = &app->ui;
    bool both = meeting->player == PLAYERS;
    int next = both ? PLAYER_HOST : meeting->player;
    const char *name = meeting->names[next], *other = meeting->names[1 - next];
    curtain_draw(ui, next, both ? PLAYER_GUEST : next, 0);
    Rect room =
        rect_inset(ui_panel(ui, rect_centered(ui->screen, CARD_WIDTH, CARD_HEIGHT)), 16, 10);
    canvas_text(ui->canvas, rect_cut_top(&room, 22, 6), UI_NOTE(16, .align = ALIGN_CENTER),
                meeting_round_text(meeting, ui));
    versus_score(ui, rect_cut_top(&room, 38, 18), meeting, meeting->score);
    const char *title = both ? "Both armies are ready" : ui_format(ui, "Hand over to %s", name);
    canvas_text(ui->canvas, rect_cut_top(&room, 48, 4), UI_BOLD(34, .align = ALIGN_CENTER), title);
    canvas_text(ui->canvas, rect_cut_top(&room, 24, 0), UI_PLAIN(16, .align = ALIGN_CENTER),
                both ? ui_format(ui, "Call %s back to the screen.", name)
                     : ui_format(ui, "No peeking, %s.", other));
    Rect foot = rect_cut_bottom(&room, 58, 0);
    bool onward =
        ui_button(ui, rect_centered(foot, 300, foot.h), .icon = both ? ICON_EYE : ICON_FLAG,
                  .label = both ? "Reveal" : "Place my army", .color = UI_GREEN, .size = 21);
    meeting_leave_button(meeting, app);
    if (onward && both)
        reveal(meeting, app);
    else if (onward)
        meeting_place(meeting, app);
}
