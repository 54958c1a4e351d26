// Changing a battle at the moment on screen, even if that is in its past.
#include "app/watch/bout.h"

static const float BEFORE_THE_END_SECONDS = 6, BANNER_WIDTH = 720;

static bool can_change(const Watch *watch, App *app) {
    if (!watch->show.match)
        notices_say(&app->notices, "A replay cannot be changed. A saved fight can.");
    if (watch->bout.on) return watch_is_contested(watch);
    return watch->show.match && !(watch->show.past && watch_is_branching(watch));
}

bool watch_intervene(Watch *watch, App *app) {
    Showing *show = &watch->show;
    if (!can_change(watch, app)) return false;
    if (!show->past) return true;
    bool undecided = show->moment.to->result.reason == REASON_NONE;
    match_branch(show->match, show->moment.to);
    show->past = NULL;
    show->moment = match_moment(show->match);
    chronicle_cut(&show->chronicle, show->moment.to->tick);
    show->trim.start = minf(show->trim.start, watch_seconds(watch));
    if (!undecided) return true;
    show->meddled = true;
    show->concluded = show->verdict_open = show->encored = show->level_won = false;
    notices_say(&app->notices, "The fight goes on from here");
    return true;
}

bool watch_command(Watch *watch, App *app, const CueDef *cue) {
    Showing *show = &watch->show;
    if (!can_change(watch, app)) return false;
    const Snapshot *now = show->moment.to;
    bool undecided = now->result.reason == REASON_NONE;
    if (!undecided &&
        (cue->has_spawn || cue->has_order || (!show->past && match_is_over(show->match)))) {
        notices_say(&app->notices, "The battle is over. Rewind (%s) to change how it went.",
                    app_key_label(app, ACTION_REWIND));
        return false;
    }
    Errors errors = {0};
    CueNames names = {0};
    names_list(&names, show->def);
    bool sound = cue_check(cue, show->def, &names, now->units.count,
                           (Critic){.errors = &errors, .place = "Not there"});
    names_free(&names);
    if (!sound) {
        notices_say(&app->notices, "%s", errors.messages.items[0]);
        sound_play(app->sound, SOUND_REFUSE);
        errors_free(&errors);
        return false;
    }
    if (cue->has_spawn) match_admit(show->match, cue->spawn.unit.def);
    watch_intervene(watch, app);
    if (undecided && watch->options.level && !show->meddled)
        notices_say(&app->notices, "A level that is won with the hand earns no stars");
    show->meddled |= undecided;
    if (show->paused) show->step_owed = maxf(show->step_owed, match_lead(show->match));
    match_command(show->match, cue);
    return true;
}

void watch_report_refusals(Watch *watch, App *app) {
    Errors errors = {0};
    if (watch->show.match) match_take_refusals(watch->show.match, &errors);
    if (errors.messages.count) notices_say(&app->notices, "%s", errors.messages.items[0]);
    errors_free(&errors);
}

void watch_what_if(Watch *watch) {
    float end = (float)watch->show.chronicle.result.ticks * TICK_SECONDS;
    watch_seek(watch, maxf(end - BEFORE_THE_END_SECONDS, end / 2));
    watch->show.paused = true;
}

void watch_what_if_banner(Watch *watch, App *app, float bottom) {
    Ui *ui = &app->ui;
    Rect box = {(ui->screen.w - BANNER_WIDTH) / 2, bottom - 44, BANNER_WIDTH, 44};
    ui_cover(ui, box);
    ui_slab(ui, box, 14, color_mix(UI_GOLD, UI_WHITE, 0.7f));
    Rect row = rect_inset(box, 8, 5);
    icon_draw(ui->canvas, ICON_FORK, rect_center(rect_cut_left(&row, 28, 4)), 17, UI_INK);
    canvas_text(ui->canvas, rect_cut_left(&row, 84, 4), UI_BOLD(16), "What if…");
    if (ui_button(ui, rect_cut_right(&row, 116, UI_GAP), .label = "Back to now", .size = 13,
                  .tip = "Nothing is lost until you change something"))
        watch_seek(watch, INFINITY);
    canvas_text(ui->canvas, row, UI_PLAIN(13),
                ui_format(ui, "Take over a unit (%s) or use the hand, and it goes on from here",
                          app_key_label(app, ACTION_POSSESS)));
}
