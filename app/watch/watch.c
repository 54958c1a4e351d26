// The watching screen's life and its passes.
#include "app/watch/bout.h"
#include "base/files.h"
#include "base/save.h"

#include <inttypes.h>

enum { MOST_SEED = 999999 }; // that Again rolls: short enough to tell a friend

static const float VERDICT_DELAY_SECONDS = BATTLE_AFTERMATH_TICKS * TICK_SECONDS;
static const float REMARK_TOP = 112;            // points: under the score
static const float ENCORE_DELAY_SECONDS = 1.4f; // after the end, by when the last has fallen

static void end_showing(Showing *show) {
    if (!show->view) return;
    if (show->catching_up) match_replay(show->match); // which stops it writing the chronicle
    portraits_clear(&show->portraits);
    reward_free(&show->reward);
    chronicle_free(&show->chronicle);
    director_free(&show->director);
    reserve_free(&show->reserve);
    unit_words_free(&show->words);
    view_destroy(show->view);
    if (show->match) match_destroy(show->match);
    if (!show->match) replay_destroy(show->past);
    arena_free(&show->arena);
}

// The battle is fought as its text reads, so that its saved file gives the very same fight.
static const BattleDef *read_back(const Watch *watch, App *app, Arena *arena, Errors *errors) {
    const WatchOptions *options = &watch->options;
    BattleDef def =
        *(options->source ? options->source(options->context, app, arena) : options->def);
    if (watch->seed >= 0) def.seed = watch->seed;
    const Catalog *catalog = app->content.catalog;
    const char *text =
        save_text(&battle_schema, &def, (SaveOptions){.known = catalog_library(catalog)}, arena);
    return battle_def_parse(catalog, def.info.path ? def.info.path : def.name, text, arena, errors);
}

void watch_begin(Watch *watch, App *app, const BattleDef *def, Match *match) {
    watch->show = (Showing){.def = def,
                            .match = match,
                            .catalog = app->content.catalog,
                            .director = director_start(),
                            .trim.end = NAN,
                            .assets = match_assets(match),
                            .view = view_create(match_assets(match))};
    watch->seat.chosen = NO_OWNER;
    watch->seat.possessing = false;
    watch->seat.shake = (Shake){0};
    watch->tool = HAND_LOOK;
    watch->team = mini(watch->team, def->teams.count - 1);
    Lockstep *lockstep = watch->bout.contest.lockstep;
    if (!lockstep || !lockstep_pace(lockstep).backlog) app_fanfare(app, SOUND_HORN);
}

static bool begin_battle(Watch *watch, App *app) {
    Errors errors = {0};
    Arena arena = {0};
    app_refresh(app);
    const BattleDef *def = read_back(watch, app, &arena, &errors);
    errors.warnings.count = 0; // those of its file were shown when it was opened
    if (!notices_report(&app->notices, "This battle cannot start", &errors)) {
        arena_free(&arena);
        return false;
    }
    watch_end_encore(watch);
    if (watch->show.following || watch->seat.possessing || watch->camera == CAMERA_FREE)
        watch->camera = watch->automatic;
    end_showing(&watch->show);
    watch_begin(watch, app, def, match_create(def, app->options.threads));
    watch->show.arena = arena;
    return true;
}

void watch_restart(Watch *watch, App *app) {
    if (watch->show.match) {
        begin_battle(watch, app);
        return;
    }
    watch_end_encore(watch);
    watch_seek(watch, 0);
    watch->show.paused = false;
}

void watch_reroll(Watch *watch, App *app) {
    Rng rng = rng_make(glfwGetTimerValue(), 0);
    int old = watch->show.def ? watch->show.def->seed : 0;
    do
        watch->seed = 1 + rng_below(&rng, MOST_SEED);
    while (watch->seed == old);
    watch_restart(watch, app);
}

void watch_save_replay(Watch *watch, App *app) {
    Showing *show = &watch->show;
    Errors errors = {0};
    const char *path =
        folders_fresh_path(&app->ui.arena, app->folders.replays, show->assets->name, ".replay");
    Replay *replay = show->match ? match_replay(show->match) : show->past;
    if (folders_prepare(path, &errors) && replay_save(replay, path, &errors) &&
        (!watch->path.keys.count ||
         camera_path_save(&watch->path, camera_path_beside(path, &app->ui.arena), &errors)))
        notices_say(&app->notices, "Saved %s", path);
    notices_report(&app->notices, "The replay was not saved", &errors);
}

void watch_save_fight(Watch *watch, App *app) {
    Match *match = watch->show.match;
    Errors errors = {0};
    Arena arena = {0};
    BattleDef def = match_logged(match, &arena);
    const char *path = folders_fresh_path(&arena, app->folders.battles, def.name, ".yaml");
    uint64_t hash = match_report(match).hash;
    if (folders_prepare(path, &errors) && battle_def_save(&def, path, &errors))
        notices_say(&app->notices, "Saved %s%s", path,
                    hash ? arena_printf(&arena, " (hash %016" PRIx64 ")", hash) : "");
    notices_report(&app->notices, "The fight was not saved", &errors);
    arena_free(&arena);
}

void watch_choose(Watch *watch, int unit) {
    Showing *show = &watch->show;
    watch_hand_back(watch, &watch->seat);
    watch->seat.chosen = unit;
    show->following &= unit != NO_OWNER;
    show->hit_shown = 0;
    show->card_scroll = 0;
}

// Not while the player has something else in hand.
static void show_deciding_blow(Watch *watch, App *app) {
    Showing *show = &watch->show;
    if (show->encored || show->verdict_age >= 0 || show->paused ||
        moment_seconds(show->moment) <
            (float)show->chronicle.result.ticks * TICK_SECONDS + ENCORE_DELAY_SECONDS)
        return;
    show->encored = true;
    Highlight blow;
    if (app->settings.deciding_blow && !show->grip.on && !watch->studio &&
        watch->camera != CAMERA_PATH &&
        highlights_deciding(&show->chronicle.highlights, &show->chronicle.result, &blow))
        watch_encore(watch, &blow, "The deciding blow", true);
}

// Announces the end once, and brings up the verdict when the winners have been seen.
static void conclude(Watch *watch, App *app) {
    Showing *show = &watch->show;
    if (show->concluded) show_deciding_blow(watch, app);
    const Result *result = &show->moment.to->result;
    if (show->concluded && app->elapsed > 0 && !show->encore.on) {
        show->verdict_open |= show->verdict_age < 0 && show->verdict_age + app->elapsed >= 0 &&
                              !show->grip.on && !watch->studio;
        show->verdict_age += app->elapsed;
    }
    if (show->verdict_open) watch_hand_all_back(watch);
    if (show->verdict_open && watch->tool != HAND_LOOK) {
        watch->tool = HAND_LOOK;
        watch_set_camera(watch, watch->automatic);
    }
    show->verdict_open &= !watch->studio;
    if (show->concluded || result->reason == REASON_NONE) return;
    show->concluded = true;
    show->verdict_age = -VERDICT_DELAY_SECONDS;
    const WatchOptions *options = &watch->options;
    Reward reward = {0};
    if (options->finished) reward = options->finished(options->context, app, result, show->meddled);
    reward_present(&show->reward, &reward);
    show->level_won = reward.won;
    bool cheerful = options->finished ? show->level_won : result->winner >= 0;
    if (watch->bout.on) cheerful = watch_decide(watch, app, result);
    app_fanfare(app, cheerful ? SOUND_VICTORY : SOUND_DEFEAT);
}

static void draw_interface(Watch *watch, App *app) {
    Showing *show = &watch->show;
    if (show->verdict_open) {
        watch_verdict(watch, app);
        return;
    }
    if (watch->bout.on) app->notices.room = (Rect){0, REMARK_TOP, app->ui.screen.w, 0};
    if (watch_is_contested(watch)) watch_plates(watch, app);
    watch_strength_bar(watch, &app->ui);
    watch_captions(watch, &app->ui);
    if (show->concluded && show->verdict_age < 0) watch_herald(watch, &app->ui);
    if (watch->physics && (watch_is_ridden(watch) || watch->tool < HAND_SPAWN))
        watch_physics_panel(watch, &app->ui);
    if (watch_is_ridden(watch)) return;
    watch_tools(watch, app);
    (watch->studio ? watch_studio : watch_card)(watch, app);
    watch_transport(watch, app);
    watch_corners(watch, app);
    if (show->moment.to) watch_offer(watch, app);
}

static void run_seats(Watch *watch, App *app) {
    for (int i = 0; i < SEAT_COUNT && !watch->show.encore.on; i++)
        watch_take_seat_keys(watch, &watch->seats[i], app);
    watch_arrange_seats(watch, app);
    for (int i = 0; i < SEAT_COUNT; i++)
        if (watch->seats[i].possessing) watch_steer_unit(watch, &watch->seats[i], app);
    app->split = watch_is_split(watch);
}

static void tell_of_limits(Showing *show, App *app) {
    for (int curb = 0; curb < CURB_COUNT; curb++) {
        int64_t count = show->moment.to->result.curbed[curb];
        if (!count || show->told[curb]) continue;
        show->told[curb] = true;
        notices_say(&app->notices, "At a limit: %lld %s.", (long long)count,
                    curb_texts[curb].meaning);
    }
}

static void update(Screen *screen, App *app) {
    Watch *watch = (Watch *)screen;
    Showing *show = &watch->show;
    watch->withheld = watch_withhold_key(app);
    if (!show->trim.saving) {
        watch_take_screen_keys(watch, app);
        watch_take_speed_keys(watch, app);
    }
    watch_run_clock(watch, app);
    if (show->moment.to && !show->moment.from->tick && show->moment.to->units.count)
        watch->swapped = watch_torso(watch, 0).x > 0;
    if (watch->bout.contest.session) watch_heed_session(watch, app);
    if (show->catching_up || (watch->bout.pace.backlog && !watch->bout.broken)) {
        watch_catching_up(watch, &app->ui);
        return;
    }
    if (!show->moment.to) {
        ui_pill(&app->ui, rect_center(app->ui.screen), "Mustering the armies…");
        return;
    }
    if (watch->seat.chosen >= show->moment.to->units.count) watch_choose(watch, NO_OWNER);
    if (watch_run_clip(watch, app)) {
        watch_move_camera(watch, app);
        return;
    }
    conclude(watch, app);
    watch_report_refusals(watch, app);
    tell_of_limits(show, app);
    watch->pointer_stale &= glms_vec2_distance(app->input.pointer, watch->chosen_at) < 4;
    if (app_key(app, ACTION_SAVE)) watch_save_replay(watch, app);
    if (show->match && app_key(app, ACTION_SAVE_FIGHT)) watch_save_fight(watch, app);
    run_seats(watch, app);
    if (!watch_is_ridden(watch) && !show->encore.on) watch_take_onlooker_keys(watch, app);
    if (show->encore.on) {
        watch_run_encore(watch, app);
        watch_move_camera(watch, app);
        return;
    }
    watch_move_camera(watch, app);
    if (!app->hidden) draw_interface(watch, app);
    if (watch->bout.contest.session)
        (show->concluded ? watch_rival_state : watch_line_state)(watch, app);
    watch->pointer_covered = app->ui.covered || app_top(app) != screen;
    if (show->moment.to && !show->encore.on) watch_take_pointer(watch, app);
}

static void release(Screen *screen, App *app) {
    Watch *watch = (Watch *)screen;
    if (watch->show.trim.saving) capture_abandon(&app->capture);
    end_showing(&watch->show);
    camera_path_free(&watch->path);
}

static bool lacks(const Screen *screen, Action action) {
    return !watch_offers((const Watch *)screen, action);
}

Watch *watch_create(WatchOptions options) {
    Watch *watch = NEW(Watch, 1);
    *watch = (Watch){.screen = {.name = "watch",
                                .update = update,
                                .draw = watch_draw,
                                .release = release,
                                .lacks = lacks},
                     .options = options,
                     .camera = CAMERA_DIRECTOR,
                     .automatic = CAMERA_DIRECTOR,
                     .lens = RIG_FOV,
                     .seed = -1,
                     .squad = 1,
                     .speed = SPEED_NORMAL};
    for (int i = 0; i < SEAT_COUNT; i++)
        watch->seats[i] = (WatchSeat){.device = i,
                                      .player = SEAT_OF_NOBODY,
                                      .rig = options.rig ? *options.rig : rig_default(),
                                      .chosen = NO_OWNER,
                                      .marked = NO_OWNER};
    watch->seat.player = options.level ? 0 : SEAT_OF_ANYONE;
    return watch;
}

void watch_battle(App *app, WatchOptions options) {
    Watch *watch = watch_create(options);
    if (begin_battle(watch, app))
        app_push(app, &watch->screen);
    else
        free(watch);
}

bool watch_replay(App *app, const char *path, Errors *errors) {
    Replay *replay = replay_load(path, errors);
    if (!replay) return false;
    replay_find_files(replay, library_mods(catalog_library(app->content.catalog)), path, errors);
    Watch *watch = watch_create((WatchOptions){0});
    watch->show = (Showing){.past = replay,
                            .director = director_start(),
                            .trim.end = NAN,
                            .assets = replay_assets(replay),
                            .view = view_create(replay_assets(replay))};
    chronicle_read(&watch->show.chronicle, replay);
    const char *keyframes = camera_path_beside(path, &app->ui.arena);
    Errors refusals = {0};
    if (file_exists(keyframes) && camera_path_load(&watch->path, keyframes, &refusals))
        watch->camera = CAMERA_PATH;
    notices_report(&app->notices, "The replay's camera path cannot be read", &refusals);
    watch_seek(watch, 0);
    app_push(app, &watch->screen);
    return true;
}
