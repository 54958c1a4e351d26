// The list of a level's cues, in plain words.
#include "app/levelmaker/cue_words.h"
#include "app/levelmaker/screen.h"

static const float CARD_HEIGHT = 46, BADGE = 26, INDENT = 10;

static const struct {
    const char *label, *tip, *refusal;
    Icon icon;
} deeds[] = {
    [DEED_WAVE] = {"Send a wave", "More units arrive", "There is no ground for a wave",
                   ICON_PERSON},
    [DEED_MESSAGE] = {"Say something", "Words appear on the screen", "", ICON_SPEECH},
    [DEED_ORDER] = {"Give an order", "Units are told to attack, hold or go somewhere", "",
                    ICON_FLAG},
    [DEED_THING] = {"Start or break", "A thing starts, stops or breaks",
                    "Nothing here moves or breaks. Add a prop that does, under Armies and map.",
                    ICON_HAMMER},
    [DEED_OTHER] = {.icon = ICON_SLIDERS}};

static void open_cue(LevelMaker *maker, int cue) {
    maker->cue = cue;
    maker->all_fields = false;
    maker->picking = (Picking){0};
    maker->seeking_cue = cue != NO_CUE;
}

static void add_cue(LevelMaker *maker, App *app, CueDeed deed) {
    if (!cues_add(&maker->sheet, deed, maker_arena(maker))) {
        maker_refuse(app, deeds[deed].refusal);
        return;
    }
    if (!maker_commit(maker, app, NULL)) return;
    open_cue(maker, maker->sheet.battle.script.count - 1);
    if (deed == DEED_WAVE) rows_point(maker, "Wave place", QUEST_PLACE);
}

static void run_adders(LevelMaker *maker, App *app) {
    Ui *ui = &app->ui;
    Rect grid = rows_cut(maker, 2 * MAKER_ROW + 4);
    for (int deed = 0; deed < DEED_OTHER; deed++)
        if (ui_button(ui, rect_cell(grid, 2, MAKER_ROW, 4, deed), .icon = deeds[deed].icon,
                      .label = deeds[deed].label, .tip = deeds[deed].tip, .size = 13,
                      .flush = true))
            add_cue(maker, app, (CueDeed)deed);
    rows_cut(maker, 2);
}

// Returns whether the cue is to go.
static bool run_card(LevelMaker *maker, Ui *ui, int index, Rect box) {
    const CueDef *cue = &maker->sheet.battle.script.items[index];
    bool open = index == maker->cue;
    ui_slab(ui, box, 12,
            open                  ? UI_GOLD
            : ui_hovered(ui, box) ? color_mix(UI_WHITE, UI_GOLD, 0.3f)
                                  : UI_WHITE);
    Rect bin = open ? rect_inset(rect_cut_right(&box, MAKER_ROW + 14, 0), 7, 7) : (Rect){0};
    Rect room = rect_inset(box, 8, 5), badge = rect_cut_left(&room, BADGE, UI_GAP);
    canvas_disc(ui->canvas, rect_center(badge), BADGE / 2, UI_INK);
    canvas_text(ui->canvas, rect_inset(badge, -4, 0),
                (TextStyle){index < 99 ? 13 : 8, UI_PAPER, ALIGN_CENTER, .bold = true},
                ui_format(ui, "%d", index + 1));
    if (!open)
        icon_draw(ui->canvas, deeds[cues_deed(cue)].icon, rect_center(rect_cut_right(&room, 22, 4)),
                  15, UI_FADED);
    const char *when = wait_words(&maker->sheet, cue, &ui->arena);
    const char *what = deed_words(&maker->sheet, cue, &ui->arena);
    canvas_text(ui->canvas, rect_cut_top(&room, 16, 0), UI_PLAIN(12), when);
    canvas_text(ui->canvas, room, UI_BOLD(13), what);
    if (maxf(canvas_text_width(ui->canvas, UI_PLAIN(12), when),
             canvas_text_width(ui->canvas, UI_BOLD(13), what)) > room.w)
        ui_tip(ui, box, ui_format(ui, "%s: %s", when, what));
    if (ui_hotspot(ui, box, ui_format(ui, "Cue %d", index + 1)))
        open_cue(maker, open ? NO_CUE : index);
    return open && ui_button(ui, bin, .icon = ICON_BIN, .name = "Delete cue", .size = 12);
}

static void run_open_cue(LevelMaker *maker, App *app, float top) {
    Rect *room = &maker->form.room, margin = rect_cut_left(room, INDENT, 0), clip = app->ui.clip;
    maker_cue_rows(maker, app);
    canvas_box(app->ui.canvas, (Rect){margin.x, margin.y, 3, room->y - margin.y - MAKER_GAP}, 1.5f,
               UI_GOLD);
    room->x = margin.x;
    room->w += INDENT;
    if (maker->seeking_cue)
        maker->scroll += minf(maxf(room->y - (clip.y + clip.h), 0), top - clip.y);
    maker->seeking_cue = false;
    rows_cut(maker, 2);
}

void maker_cues_tab(LevelMaker *maker, App *app) {
    Ui *ui = &app->ui;
    run_adders(maker, app);
    if (!maker->sheet.battle.script.count)
        rows_note(maker, "A cue makes something happen in the middle of the fight: at a set time, "
                         "when a team dwindles, when a place is reached, or after another cue.");
    int doomed = NO_CUE;
    for (int i = 0; i < maker->sheet.battle.script.count; i++) {
        Rect box = rows_cut(maker, CARD_HEIGHT);
        // A saved fight may have thousands.
        if (rect_overlap(box, ui->clip).h > 0 && run_card(maker, ui, i, box)) doomed = i;
        if (i == maker->cue) run_open_cue(maker, app, box.y);
    }
    if (doomed == NO_CUE) return;
    cues_remove(&maker->sheet, doomed, maker_arena(maker));
    open_cue(maker, NO_CUE);
    if (maker_commit(maker, app, NULL)) sound_play(app->sound, SOUND_REMOVE);
}
