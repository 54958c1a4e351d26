// What a card says of its unit while the pointer is on it.
#include "app/place/screen.h"
#include "app/ui/emblems.h"

static const float WIDTH = 340, PADDING = 14, LINE = 19, TITLE = 46, BULLET = 16, LABEL_WIDTH = 64;
static const float TRICK_GAP = 4;

enum { STAT_ROWS = 6 };

static void draw_stat(Ui *ui, Rect *room, const char *name, const char *value) {
    Rect row = rect_cut_top(room, LINE, 0);
    canvas_text(ui->canvas, rect_cut_left(&row, LABEL_WIDTH, 0), UI_NOTE(13), name);
    canvas_text(ui->canvas, row, UI_BOLD(13, .align = ALIGN_RIGHT), value);
}

static const char *arms_of(Ui *ui, const UnitDef *unit) {
    const WeaponDef *first = unit->weapon.def, *second = unit->offhand.def;
    if (first && second) return ui_format(ui, "%s, %s", first->name, second->name);
    return first ? first->name : second ? second->name : "none";
}

static const char *armor_of(Ui *ui, const UnitDef *unit) {
    if (!unit->armor.count) return "none";
    const char *outermost = unit->armor.items[0].def->name;
    return unit->armor.count == 1
               ? outermost
               : ui_format(ui, "%s and %d more", outermost, unit->armor.count - 1);
}

static void draw_stats(Ui *ui, Rect *room, const UnitWords *words, const RulesDef *rules) {
    const UnitDef *unit = words->unit;
    bool usual = rules->strength == STRENGTH_FORCE && rules->damage_scale == 1;
    draw_stat(ui, room, "Damage",
              ui_format(ui, "%s%s", words->damage, usual ? "" : " (Classic rules)"));
    draw_stat(ui, room, "Range", words->range);
    draw_stat(ui, room, "Speed", words->speed);
    draw_stat(ui, room, "Health", ui_format(ui, "%.0f, at %.0f kg", unit->health, unit->mass));
    draw_stat(ui, room, "Arms", arms_of(ui, unit));
    draw_stat(ui, room, "Armour", armor_of(ui, unit));
}

static float trick_height(Ui *ui, const char *trick) {
    return canvas_paragraph_height(ui->canvas, WIDTH - 2 * PADDING - BULLET, UI_PLAIN(13), trick) +
           TRICK_GAP;
}

static void draw_trick(Ui *ui, Rect *room, const char *trick) {
    Rect row = rect_cut_top(room, trick_height(ui, trick), 0);
    canvas_disc(ui->canvas, (Vec2){{row.x + 4, row.y + LINE / 2}}, 4, UI_GOLD);
    rect_cut_left(&row, BULLET, 0);
    canvas_paragraph(ui->canvas, row, UI_PLAIN(13), trick);
}

// How many of the tricks fit in `most` points, with a line to count the rest. Adds to `height`.
static int fit_tricks(Ui *ui, const UnitWords *words, float most, float *height) {
    for (int i = 0; i < words->trick_count; i++) {
        float more = trick_height(ui, words->tricks[i]);
        if (*height + more + (i + 1 < words->trick_count ? LINE : 0) > most) {
            *height += LINE;
            return i;
        }
        *height += more;
    }
    return words->trick_count;
}

static void draw_title(Ui *ui, Rect box, const Card *card) {
    emblem_draw(ui, &card->faction, rect_center(rect_cut_left(&box, box.h, 10)), box.h);
    canvas_text(ui->canvas, rect_cut_top(&box, 22, 0), UI_BOLD(18), card->name);
    canvas_text(ui->canvas, box, UI_NOTE(12),
                ui_format(ui, "%s · %s", card->faction.name,
                          schema_field(&unit_schema, "role")->choices[card->unit->role]));
}

void place_details(Place *place, Ui *ui, const Card *card, Rect under) {
    const UnitDef *unit = card->unit;
    const UnitWords *words = unit_words(&place->words, place->layout->catalog, unit);
    const Lock *lock = place_lock(place, unit);
    const char *lead = lock ? lock_advice(lock, &ui->arena) : unit->about;
    TextStyle lead_style = lock ? UI_BOLD(13) : UI_NOTE(13);
    float floor = ui->screen.h - PLACE_TRAY_HEIGHT - 4;
    float lead_height =
        minf(canvas_paragraph_height(ui->canvas, WIDTH - 2 * PADDING, lead_style, lead), floor / 3);
    float height = 2 * PADDING + TITLE + lead_height + UI_GAP + STAT_ROWS * LINE +
                   (words->trick_count ? UI_GAP : 0);
    int shown = fit_tricks(ui, words, floor - UI_GAP, &height);
    float x = clampf(rect_center(under).x - WIDTH / 2, UI_GAP, ui->screen.w - WIDTH - UI_GAP);
    Rect box = {x, floor - height, WIDTH, height}, room = rect_inset(box, PADDING, PADDING);
    ui_slab(ui, box, 14, UI_PAPER);
    draw_title(ui, rect_cut_top(&room, TITLE - 8, 8), card);
    Rect lead_box = rect_cut_top(&room, lead_height, UI_GAP);
    if (lock) canvas_box(ui->canvas, rect_inset(lead_box, -6, -3), 8, color_fade(UI_GOLD, 0.45f));
    Rect outer = canvas_clip(ui->canvas, rect_inset(lead_box, -2, -2));
    canvas_paragraph(ui->canvas, lead_box, lead_style, lead);
    canvas_clip(ui->canvas, outer);
    draw_stats(ui, &room, words, place->layout->plan.battle.rules.def);
    rect_cut_top(&room, UI_GAP, 0);
    for (int i = 0; i < shown; i++)
        draw_trick(ui, &room, words->tricks[i]);
    if (shown < words->trick_count)
        canvas_text(ui->canvas, rect_cut_top(&room, LINE, 0), UI_NOTE(13),
                    ui_format(ui, "And %d more.", words->trick_count - shown));
}
