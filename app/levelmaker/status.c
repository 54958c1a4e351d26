// What to do next with the chosen level.
#include "app/levelmaker/screen.h"

static const float MOST_WIDTH = 600, BUTTON_WIDTH = 150, BUTTON_HEIGHT = 52;

typedef struct Advice {
    const char *heading, *text;
    ButtonLook button;
    void (*act)(LevelMaker *maker, App *app);
} Advice;

static Advice advice_for(const LevelMaker *maker, Ui *ui) {
    const Sheet *sheet = &maker->page->sheet;
    ButtonLook prove = {"Prove it", ICON_SWORDS, .color = UI_GREEN, .size = 18};
    if (!level_has_enemy(&sheet->battle))
        return (Advice){"First, an enemy",
                        "Place the army that the player must beat, or send a wave under Cues.",
                        {"Place it", ICON_PERSON, .color = UI_GREEN, .size = 18},
                        maker_arrange};
    Proof proof = page_proof(maker->page);
    if (proof == PROOF_NONE)
        return (Advice){"Win it to prove it",
                        "Set the level up on the right, then beat it. Your army's cost is its par.",
                        prove, maker_prove};
    if (proof == PROOF_STALE)
        return (Advice){"Changed since it was won",
                        "Its units, its map or its file are not as they were. Win it once more.",
                        prove, maker_prove};
    LevelDef level = sheet_level(sheet);
    return (Advice){"Proved!",
                    ui_format(ui, "Players have %d to spend, and earn three stars for %d or less.",
                              level.budget, level_par(&level)),
                    {"Win again", ICON_SWORDS, .name = "Prove it", .size = 16,
                     .tip = "Another army takes the place of this one"},
                    maker_prove};
}

static void draw_trouble(Ui *ui, Rect *room, Color color, const char *text) {
    float height = canvas_paragraph_height(ui->canvas, room->w - 28, UI_BOLD(13), text) + 20;
    Rect box = rect_cut_bottom(room, height, UI_GAP);
    ui_cover(ui, box);
    ui_slab(ui, box, 14, color);
    canvas_paragraph(ui->canvas, rect_inset(box, 14, 10), UI_BOLD(13), text);
}

static const char *request_of(const Picking *picking) {
    if (picking->quest == QUEST_PLACE) return "Click a place on the ground";
    return picking->quest == QUEST_UNIT ? "Click a unit" : "Click one of the flashing things";
}

void maker_status(LevelMaker *maker, App *app, Rect room) {
    Ui *ui = &app->ui;
    room = rect_centered(room, minf(room.w, MOST_WIDTH), room.h);
    if (maker->picking.quest) {
        ui_pill(ui, (Vec2){{rect_center(room).x, room.y + 18}},
                ui_format(ui, "%s, or press Esc", request_of(&maker->picking)));
        return;
    }
    if (*maker->fault) {
        draw_trouble(
            ui, &room, UI_RED,
            ui_format(ui, "%s\nPut it right, or press Esc to take it back.", maker->fault));
        return;
    }
    Advice advice = advice_for(maker, ui);
    float width = room.w - 2 * UI_MARGIN - BUTTON_WIDTH - UI_MARGIN - 4;
    float height = 24 + canvas_paragraph_height(ui->canvas, width, UI_PLAIN(13), advice.text);
    Rect inside =
        ui_panel(ui, rect_cut_bottom(&room, maxf(height, BUTTON_HEIGHT) + 2 * UI_MARGIN, UI_GAP));
    Rect button = rect_cut_right(&inside, BUTTON_WIDTH, UI_MARGIN);
    rect_cut_left(&inside, 4, 0);
    canvas_text(ui->canvas, rect_cut_top(&inside, 22, 2), UI_BOLD(16), advice.heading);
    canvas_paragraph(ui->canvas, inside, UI_PLAIN(13), advice.text);
    if (maker->page->doubt) draw_trouble(ui, &room, UI_GOLD, maker->page->doubt);
    if (!advice.button.tip) advice.button.tip = advice.button.label;
    if (app_button_with(app, rect_centered(button, button.w, BUTTON_HEIGHT), ACTION_START,
                        advice.button))
        advice.act(maker, app);
}
