// A unit's card: what it is, its health and wounds, and the last hits that it took.
#include "app/watch/bout.h"
#include "base/words.h"

#include <string.h>

enum { HITS_SHOWN = 3 };

static const float CARD_WIDTH = 312, STAGE_WIDTH = 66, LINE = 18, LEAST_FACTOR = 0.005f,
                   SOUND_PART = 0.995f;

static const struct {
    const char *name;
    int color;
} factor_looks[FACTOR_COUNT] = {
    [FACTOR_IMBALANCE] = {"Off balance", 0xffffff},
    [FACTOR_EXHAUSTION] = {"Exhaustion", 0x9a9a9a},
    [FACTOR_PAIN] = {"Pain", 0xff9ec4},
    [FACTOR_BLOOD_LOSS] = {"Blood loss", 0xe0261c},
    [FACTOR_FEAR] = {"Fear", 0x3d7bf0},
    [FACTOR_FATIGUE] = {"Fatigue", 0x000000},
};

void watch_wheel(Ui *ui, Vec2 center, float radius, const float factors[FACTOR_COUNT]) {
    float width = radius * 0.34f, turn = 0;
    for (int i = 0; i < FACTOR_COUNT; i++) {
        float end = minf(turn + factors[i], 1);
        canvas_arc(ui->canvas, center, radius + 1.5f, width + 3, turn, end, UI_INK);
        canvas_arc(ui->canvas, center, radius, width, turn, end, COLOR(factor_looks[i].color, 1));
        turn = end;
    }
}

static float incapacitation_of(const SnapshotUnit *unit) {
    float sum = 0;
    for (int i = 0; i < FACTOR_COUNT; i++)
        sum += unit->factors[i];
    return sum;
}

static const char *state_of(Ui *ui, const Assets *assets, const SnapshotUnit *unit) {
    if (unit->removed) return "Gone";
    if (!unit->alive) return "Out";
    if (unit->burning) return "On fire";
    if (unit->frozen) return "Frozen";
    if (unit->statuses[0]) return ui_words(ui, assets->statuses.items[unit->statuses[0] - 1].name);
    if (unit->stance == STANCE_RIDING) return "Riding";
    if (unit->stance != STANCE_UP) return "Down";
    return incapacitation_of(unit) > 0.5f ? "Staggering" : "Standing";
}

static void draw_head(Watch *watch, App *app, const SnapshotUnit *unit, Rect box) {
    Ui *ui = &app->ui;
    const Assets *assets = watch->show.assets;
    const KindAsset *kind = &assets->kinds.items[unit->kind];
    portraits_draw(&watch->show.portraits, ui, app->renderer, assets, unit->kind, unit->team,
                   rect_cut_left(&box, box.h, 10));
    Rect title = rect_cut_top(&box, 26, 0);
    canvas_text(ui->canvas, rect_cut_left(&title, title.w - 30, 0), UI_BOLD(17), kind->name);
    canvas_text(ui->canvas, rect_cut_top(&box, LINE, 0), UI_NOTE(12),
                ui_format(ui, "%s · %d %s", state_of(ui, assets, unit), unit->kills,
                          unit->kills == 1 ? "kill" : "kills"));
    Rect bar = rect_cut_bottom(&box, 22, 0);
    float health = unit->alive ? maxf(unit->health, 0) : 0;
    ui_meter(ui, bar, health / kind->health, UI_GREEN);
    canvas_text(ui->canvas, bar, UI_BOLD(12, .align = ALIGN_CENTER),
                ui_format(ui, "%.0f / %.0f", ceilf(health), kind->health));
}

static void draw_incapacitation(Ui *ui, const SnapshotUnit *unit, Rect box) {
    Vec2 center = rect_center(rect_cut_left(&box, box.h, 10));
    canvas_arc(ui->canvas, center, 32, 11, 0, 1, UI_SAND);
    watch_wheel(ui, center, 32, unit->factors);
    canvas_text(ui->canvas, rect_centered((Rect){center.x, center.y, 0, 0}, 44, 20),
                UI_BOLD(11, .align = ALIGN_CENTER),
                ui_format(ui, "%.0f%%", 100 * incapacitation_of(unit)));
    for (int i = 0; i < FACTOR_COUNT; i++) {
        Rect cell = rect_cell(rect_inset(box, 0, 6), 2, 20, 0, i);
        ui_slab(ui, rect_centered(rect_cut_left(&cell, 12, 5), 12, 12), 6,
                COLOR(factor_looks[i].color, 1));
        bool felt = unit->factors[i] >= LEAST_FACTOR;
        canvas_text(ui->canvas, cell, felt ? UI_BOLD(11) : UI_NOTE(11), factor_looks[i].name);
    }
}

// "thigh_l" as "left thigh".
static const char *part_words(Ui *ui, const char *id) {
    char *name = ui_format(ui, "%s", id);
    int length = (int)strlen(name);
    bool sided = length > 2 && name[length - 2] == '_' && strchr("lr", name[length - 1]);
    for (char *gap = name; (gap = strchr(gap, '_'));)
        *gap = ' ';
    if (!sided) return name;
    return ui_format(ui, "%s %.*s", name[length - 1] == 'l' ? "left" : "right", length - 2, name);
}

static const char *wounds_of(Ui *ui, const Assets *assets, const SnapshotUnit *unit) {
    Span parts = assets->kinds.items[unit->kind].parts;
    const char *text = NULL;
    for (int i = 0; i < parts.count; i++) {
        if (unit->function[i] >= SOUND_PART) continue;
        text = ui_format(ui, "%s%s %s %.0f%%", text ? text : "Wounds:", text ? "," : "",
                         part_words(ui, assets->parts.items[parts.first + i].name),
                         100 * (1 - unit->function[i]));
    }
    return text ? text : "";
}

static const char *hit_words(const Showing *show, Ui *ui, const Event *hit) {
    const Snapshot *now = show->moment.to;
    bool someone = hit->other >= 0 && hit->other < now->units.count;
    const char *who =
        someone ? show->assets->kinds.items[now->units.items[hit->other].kind].name : NULL;
    return ui_format(ui, "%s, %s", who ? who : hit->name, part_words(ui, hit->part));
}

static void draw_hits(Watch *watch, Ui *ui, const Event **hits, int count, Rect *room) {
    Showing *show = &watch->show;
    for (int i = 0; i < count; i++) {
        Rect row = rect_cut_top(room, 22, 2);
        if (ui_hotspot(ui, row, ui_format(ui, "Hit %d", i + 1))) {
            show->hit_shown = i;
            watch->details = true;
        }
        bool shown = watch->details && i == show->hit_shown;
        canvas_box(ui->canvas, row, 7, shown ? UI_GOLD : ui_hovered(ui, row) ? UI_WHITE : UI_SAND);
        row = rect_inset(row, 8, 0);
        canvas_text(ui->canvas, rect_cut_left(&row, 34, 2), UI_PLAIN(11),
                    watch_time_text(ui, (float)hits[i]->tick * TICK_SECONDS));
        canvas_text(ui->canvas, rect_cut_right(&row, 36, 2), UI_BOLD(12, .align = ALIGN_RIGHT),
                    ui_format(ui, "%.0f", hits[i]->figures.damage));
        canvas_text(ui->canvas, row, UI_PLAIN(12), hit_words(show, ui, hits[i]));
    }
}

// Sets a hit's sum as a table of each stage's name and working, and returns its height. With no
// `page` it only measures.
static float set_sum(Ui *ui, const Event *hit, float width, const Rect *page) {
    char sum[EVENT_EXPLANATION_SIZE], *rest = sum;
    event_explain(hit, sum, sizeof sum);
    words_take(&rest, "\n"); // its heading says what the hit's row does
    float height = 0;
    for (char *line = ui_format(ui, "by %s", hit->name); line; line = words_take(&rest, "\n")) {
        char *working = line, *stage = words_take(&working, " ");
        working += strspn(working, " ");
        if (page) {
            Rect row = {page->x, page->y + height, width, 0};
            canvas_paragraph(ui->canvas, rect_cut_left(&row, STAGE_WIDTH, 0), UI_NOTE(11), stage);
            canvas_paragraph(ui->canvas, row, UI_PLAIN(11), working);
        }
        height +=
            canvas_paragraph_height(ui->canvas, width - STAGE_WIDTH, UI_PLAIN(11), working) + 2;
    }
    return height;
}

static void draw_actions(Watch *watch, App *app, Rect row) {
    int count = watch_offers(watch, ACTION_POSSESS) && watch->seat.player != SEAT_OF_NOBODY ? 2 : 1;
    if (app_button(app, rect_cell(row, count, row.h, 6, 0), ACTION_FOLLOW, .icon = ICON_EYE,
                   .label = "Follow", .selected = watch->show.following))
        watch_follow(watch, !watch->show.following);
    if (count > 1 && app_button(app, rect_cell(row, 2, row.h, 6, 1), ACTION_POSSESS,
                                .icon = ICON_PERSON, .label = "Take over", .color = UI_GREEN,
                                .disabled = !watch_can_possess(watch, &watch->seat)))
        watch_take_over(watch, &watch->seat, app);
}

// A replay has no definitions to tell of.
static const char *plain_words(Showing *show, Ui *ui, const UnitDef *def) {
    if (!def) return "";
    const UnitWords *words = unit_words(&show->words, show->catalog, def);
    const char *text = ui_format(ui, "Damage: %s\nRange: %s\nSpeed: %s", words->damage,
                                 words->range, words->speed);
    for (int i = 0; i < words->trick_count; i++)
        text = ui_format(ui, "%s%s%s", text, i ? " " : "\n", words->tricks[i]);
    return text;
}

void watch_card(Watch *watch, App *app) {
    Ui *ui = &app->ui;
    Showing *show = &watch->show;
    const SnapshotUnit *unit = watch_chosen(watch);
    if (!unit) return;
    const Event *hits[HITS_SHOWN];
    int count = chronicle_hits(&show->chronicle, watch->seat.chosen, show->moment.to->tick, hits,
                               HITS_SHOWN);

    show->hit_shown = mini(show->hit_shown, maxi(count - 1, 0));

    const char *wounds = wounds_of(ui, show->assets, unit);
    float width = CARD_WIDTH - 40;
    float wounds_height =
        !*wounds ? 0 : canvas_paragraph_height(ui->canvas, width, UI_PLAIN(12), wounds);
    const char *about = plain_words(show, ui, watch_kind(watch, watch->seat.chosen)->def);
    bool sums = watch->details && count;
    float page_height = sums ? set_sum(ui, hits[show->hit_shown], width, NULL)
                             : canvas_paragraph_height(ui->canvas, width, UI_PLAIN(12), about);
    float height = 236 + wounds_height + 24 * (float)count + (count ? 30.0f : 0) + page_height;
    Rect room = ui_panel(ui, (Rect){ui->screen.w - CARD_WIDTH - UI_MARGIN, 66, CARD_WIDTH,
                                    minf(height, ui->screen.h - (show->past ? 210.0f : 160.0f))});
    array_push(&ui->landmarks, (Landmark){"Card", rect_inset(room, -12, -12), true});
    Rect close = {room.x + room.w - 26, room.y, 26, 26};
    draw_head(watch, app, unit, rect_cut_top(&room, 72, 6));
    draw_actions(watch, app, rect_cut_top(&room, UI_ROW, 6));
    draw_incapacitation(ui, unit, rect_cut_top(&room, 72, 6));
    canvas_paragraph(ui->canvas, rect_cut_top(&room, wounds_height, 6), UI_PLAIN(12), wounds);
    draw_hits(watch, ui, hits, count, &room);
    if (count &&
        ui_button(ui, rect_cut_top(&room, 26, 4), .label = "Details", .size = 11,
                  .selected = watch->details, .tip = "How each hit's damage was worked out"))
        watch->details = !watch->details;
    rect_cut_top(&room, 4, 0);
    Rect page = ui_scroll_begin(ui, room, page_height, &show->card_scroll);
    if (sums)
        set_sum(ui, hits[show->hit_shown], width, &page);
    else
        canvas_paragraph(ui->canvas, (Rect){page.x, page.y, width, 0}, UI_PLAIN(12), about);
    ui_scroll_end(ui);
    if (ui_button(ui, close, .icon = ICON_CLOSE, .size = 9, .name = "Close", .tip = ""))
        watch_choose(watch, NO_OWNER);
}
