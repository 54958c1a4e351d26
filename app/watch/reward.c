#include "app/watch/reward.h"

#include "app/ui/stars.h"

static const float STARS_WIDTH = 176, BUTTON_WIDTH = 164, MOST_PURSE_WIDTH = 330; // points
static const float STAR_SIZE = 48, PRIZE_SIZE = 54, PRIZE_WIDTH = 96, MOST_PRIZES_WIDTH = 288;
static const float FIRST_POP_SECONDS = 0.4f, POP_GAP_SECONDS = 0.45f, POP_SECONDS = 0.35f;

enum { SPARK_COUNT = 8 };

void reward_present(RewardPanel *panel, const Reward *reward) {
    if (reward->stars && panel->reward.stars) return;
    panel->reward = *reward;
    panel->age = 0;
}

// The stars pop in one by one, and then the prizes.
static float pop_time(int index) {
    return FIRST_POP_SECONDS + POP_GAP_SECONDS * (float)index;
}

// From 0 before its time to 1 when it has settled.
static float popped(const RewardPanel *panel, int index) {
    return clampf((panel->age - pop_time(index)) / POP_SECONDS, 0, 1);
}

// Grows from nothing, past its size, and back.
static float swell(float progress) {
    return progress + 0.8f * sinf(PI * progress);
}

static void pass_time(RewardPanel *panel, App *app) {
    float before = panel->age;
    panel->age += app->elapsed;
    for (int i = 0; i < panel->reward.stars + panel->reward.unlocked.count; i++)
        if (before < pop_time(i) && panel->age >= pop_time(i))
            sound_play(app->sound, i < panel->reward.stars ? SOUND_STAR : SOUND_UNLOCK);
}

static void draw_sparks(Ui *ui, Vec2 center, float size, float progress) {
    for (int i = 0; i < SPARK_COUNT && progress < 1; i++) {
        Vec2 way = glms_vec2_rotate((Vec2){{size, 0}}, 2 * PI * (float)i / SPARK_COUNT);
        canvas_line(ui->canvas, glms_vec2_muladds(way, 0.4f + 0.6f * progress, center),
                    glms_vec2_muladds(way, 0.6f + 0.4f * progress, center), 4, UI_GOLD);
    }
}

static void draw_stars(const RewardPanel *panel, Ui *ui, Rect box) {
    for (int i = 0; i < CAMPAIGN_MOST_STARS; i++) {
        Vec2 at = rect_center(rect_cell(box, CAMPAIGN_MOST_STARS, box.h, 0, i));
        bool middle = i == CAMPAIGN_MOST_STARS / 2;
        float size = STAR_SIZE * (middle ? 1.15f : 1), progress = popped(panel, i);
        at.y += middle ? -10.0f : 6.0f;
        stars_draw_one(ui, at, size, false);
        if (i >= panel->reward.stars || progress == 0) continue;
        draw_sparks(ui, at, size, progress);
        stars_draw_one(ui, at, size * swell(progress), true);
    }
}

static const char *record_text(Ui *ui, const Reward *reward) {
    if (!reward->earlier_stars) return "";
    if (reward->spent < reward->earlier_spent) return "Your best yet!";
    return ui_format(ui, "Your best is %d", reward->earlier_spent);
}

static void draw_purse(const Reward *reward, Ui *ui, Rect box) {
    Rect head = rect_cut_top(&box, 26, 4);
    ui_cost(ui, head, 17, ui_format(ui, "%d spent of %d", reward->spent, reward->prices.budget));
    stars_meter(ui, rect_cut_top(&box, STARS_METER_HEIGHT, 2), reward->prices, reward->spent);
    canvas_text(ui->canvas, box, UI_PLAIN(13), stars_advice(ui, reward->prices, reward->spent));
    canvas_text(ui->canvas, box, UI_BOLD(13, .align = ALIGN_RIGHT), record_text(ui, reward));
}

static void draw_prizes(RewardPanel *panel, App *app, Rect box) {
    Ui *ui = &app->ui;
    const Reward *reward = &panel->reward;
    canvas_text(ui->canvas, rect_cut_top(&box, 16, 2), UI_BOLD(13, .align = ALIGN_CENTER),
                "Unlocked!");
    for (int i = 0; i < reward->unlocked.count; i++) {
        const Prize *prize = &reward->unlocked.items[i];
        Rect cell = rect_cell(box, reward->unlocked.count, box.h, 2, i);
        ui_tip(ui, cell,
               ui_format(ui, "%s is now in the %s", prize->name,
                         prize->kind == &unit_schema ? "sandbox" : "workshop"));
        Rect picture = rect_cut_top(&cell, PRIZE_SIZE, 0);
        float progress = popped(panel, reward->stars + i), side = PRIZE_SIZE * swell(progress);
        if (progress == 0) {
            icon_draw(ui->canvas, ICON_LOCK, rect_center(picture), PRIZE_SIZE / 2, UI_FADED);
            continue;
        }
        draw_sparks(ui, rect_center(picture), PRIZE_SIZE, progress);
        picture = rect_centered(picture, side, side);
        showcase_draw(&panel->showcase, ui, app->renderer, app->content.catalog, prize, picture);
        canvas_outline(ui->canvas, picture, 9, 2, UI_INK);
        canvas_text(ui->canvas, cell, UI_BOLD(11, .align = ALIGN_CENTER), prize->name);
    }
}

static void draw_excuse(const Reward *reward, Ui *ui, Rect box) {
    canvas_text(ui->canvas, rect_cut_top(&box, 28, 2), UI_BOLD(18), "No stars for a helping hand");
    canvas_paragraph(ui->canvas, box, UI_PLAIN(14),
                     ui_format(ui,
                               "You used god powers or changed the past, so this win is not "
                               "recorded and unlocks nothing. %s",
                               reward->earlier_stars ? "Your earlier win still stands."
                                                     : "Win without them, and it counts."));
}

static void draw_note(const Reward *reward, Ui *ui, Rect box) {
    canvas_text(ui->canvas, rect_cut_top(&box, 28, 2), UI_BOLD(18), reward->heading);
    canvas_paragraph(ui->canvas, box, UI_PLAIN(14), reward->note);
}

static bool run_button(const Reward *reward, Ui *ui, Rect box) {
    Rect caption = reward->next ? rect_cut_bottom(&box, 18, 2) : (Rect){0};
    if (reward->next)
        canvas_text(ui->canvas, caption, UI_NOTE(13, .align = ALIGN_CENTER), reward->next);
    return ui_button(ui, rect_centered(box, box.w, 56), .size = 17,
                     .icon = reward->next ? ICON_PLAY : ICON_FLAG,
                     .label = reward->next     ? "Next level"
                              : reward->onward ? reward->onward
                                               : "All levels",
                     .color = reward->stars ? UI_GREEN : UI_WHITE);
}

bool reward_run(RewardPanel *panel, App *app, Rect box) {
    Ui *ui = &app->ui;
    const Reward *reward = &panel->reward;
    pass_time(panel, app);
    canvas_box(ui->canvas, box, 14, color_mix(UI_PAPER, reward->stars ? UI_GOLD : UI_FADED, 0.2f));
    Rect room = rect_inset(box, 14, 10);
    bool onward = run_button(reward, ui, rect_cut_right(&room, BUTTON_WIDTH, 16));
    draw_stars(panel, ui, rect_cut_left(&room, STARS_WIDTH, 20));
    if (reward->note || !reward->stars) {
        (reward->note ? draw_note : draw_excuse)(reward, ui, room);
        return onward;
    }
    float prizes = minf(PRIZE_WIDTH * (float)reward->unlocked.count, MOST_PRIZES_WIDTH);
    if (prizes > 0) draw_prizes(panel, app, rect_cut_right(&room, prizes, 12));
    draw_purse(reward, ui, rect_centered(room, minf(room.w, MOST_PURSE_WIDTH), 82));
    return onward;
}

void reward_free(RewardPanel *panel) {
    showcase_free(&panel->showcase);
}
