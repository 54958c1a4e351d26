// A slow look at the deciding blow, or at one of the battle's best moments.
#include "app/watch/screen.h"

#include <stdio.h>

// Seconds of the battle from the blow. It is slowest from a little before it.
static const float BEFORE = 0.9f, AFTER = 1.1f, SLOW_FROM = -0.2f, SLOW_UNTIL = 0.35f, RAMP = 0.45f;
static const float SLOWEST = 0.2f, FASTEST = 0.7f;
static const float BAR_SHARE = 0.11f; // of the screen's height

void watch_encore(Watch *watch, const Highlight *moment, const char *words, bool deciding) {
    Showing *show = &watch->show;
    if (watch_is_branching(watch)) return;
    watch_end_encore(watch);
    watch_hand_all_back(watch);
    Encore *encore = &show->encore;
    *encore = (Encore){.on = true,
                       .deciding = deciding,
                       .blow = (float)moment->tick * TICK_SECONDS,
                       .resume = show->past ? show->cursor : INFINITY,
                       .camera = watch->camera,
                       .rig = watch->seat.rig,
                       .following = show->following};
    snprintf(encore->words, sizeof encore->words, "%s", words);
    (deciding ? watch_jump : watch_seek)(watch, encore->blow - BEFORE);
    watch->camera = CAMERA_DIRECTOR;
    show->following = show->paused = false;
    director_feature(&show->director, moment->unit, moment->other);
}

void watch_next_moment(Watch *watch, App *app) {
    const Showing *show = &watch->show;
    Highlight best[BEST_MOMENTS];
    int count = highlights_best(&show->chronicle.highlights, best, BEST_MOMENTS), next = 0;
    float now = show->encore.on ? show->encore.blow : watch_seconds(watch);
    while (next < count && (float)best[next].tick * TICK_SECONDS <= now)
        next++;
    if (!count) {
        notices_say(&app->notices, "Nothing has happened yet");
        return;
    }
    const Highlight *moment = &best[next % count];
    watch_encore(watch, moment, highlight_words(moment, show->assets, &app->ui.arena), false);
}

void watch_end_encore(Watch *watch) {
    Showing *show = &watch->show;
    Encore *encore = &show->encore;
    if (!encore->on) return;
    encore->on = false;
    director_feature(&show->director, NO_OWNER, NO_OWNER);
    watch->camera = encore->camera;
    watch->seat.rig = encore->rig;
    show->following = encore->following;
    if (encore->deciding) watch_jump(watch, encore->resume);
}

float watch_encore_speed(const Watch *watch) {
    float since = watch_seconds(watch) - watch->show.encore.blow;
    return lerpf(SLOWEST, FASTEST,
                 clampf(maxf(SLOW_FROM - since, since - SLOW_UNTIL) / RAMP, 0, 1));
}

void watch_run_encore(Watch *watch, App *app) {
    Ui *ui = &app->ui;
    const Showing *show = &watch->show;
    bool was_cutting = watch->studio;
    if (app_key(app, ACTION_BEST_MOMENT)) watch_next_moment(watch, app);
    watch->studio |= app_key(app, ACTION_STUDIO);
    Rect screen = rect_inset(ui->screen, -2, -2);
    Rect top = rect_cut_top(&screen, BAR_SHARE * screen.h, 0),
         bottom = rect_cut_bottom(&screen, top.h, 0);
    if (!app->hidden) {
        canvas_box(ui->canvas, top, 0, COLOR(0x17121c, 1));
        canvas_box(ui->canvas, bottom, 0, COLOR(0x17121c, 1));
        canvas_text(ui->canvas, bottom, UI_LOUD(26, .align = ALIGN_CENTER), show->encore.words);
        canvas_text(ui->canvas, rect_inset(top, 24, 0),
                    (TextStyle){13, color_fade(UI_PAPER, 0.7f), .align = ALIGN_RIGHT},
                    "Click to skip");
    }
    bool over = !show->past || show->cursor >= minf(show->encore.blow + AFTER, watch_length(watch));
    if (ui_hotspot(ui, ui->screen, "Skip") || over || watch->studio != was_cutting)
        watch_end_encore(watch);
}
