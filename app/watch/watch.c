// The watching screen's life, its passes and its keys.
#include "app/shell/menu.h"
#include "app/ui/marks.h"
#include "app/watch/screen.h"
#include "base/files.h"
#include "base/save.h"
#include "view/staging.h"

#include <inttypes.h>

enum { MOST_SEED = 999999 }; // that Again rolls: short enough to tell a friend

static const float VERDICT_DELAY_SECONDS = BATTLE_AFTERMATH_TICKS * TICK_SECONDS;
static const float ENCORE_DELAY_SECONDS = 1.4f; // after the end, by when the last has fallen

static void end_showing(Showing *show) {
    if (!show->view) return;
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
    if (watch->show.following || watch->show.possessing || watch->camera == CAMERA_FREE)
        watch->camera = watch->automatic;
    end_showing(&watch->show);
    Match *match = match_create(def, app->options.threads);
    watch->show = (Showing){.arena = arena,
                            .def = def,
                            .match = match,
                            .catalog = app->content.catalog,
                            .director = director_start(),
                            .trim.end = NAN,
                            .assets = match_assets(match),
                            .view = view_create(match_assets(match)),
                            .chosen = NO_OWNER};
    watch->team = mini(watch->team, def->teams.count - 1);
    app_fanfare(app, SOUND_HORN);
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
    if (show->possessing) watch_hand_back(watch);
    show->chosen = unit;
    show->following &= unit != NO_OWNER;
    show->hit_shown = 0;
    show->card_scroll = 0;
}

// Each press undoes one thing, and none throws the battle away.
static void escape(Watch *watch, App *app) {
    Showing *show = &watch->show;
    if (show->encore.on)
        watch_end_encore(watch);
    else if (show->possessing)
        watch_hand_back(watch);
    else if (app->hidden)
        app->hidden = false;
    else if (show->verdict_open)
        show->verdict_open = false;
    else if (watch->studio)
        watch->studio = false;
    else if (watch->tool != HAND_LOOK)
        watch->tool = HAND_LOOK;
    else if (show->chosen != NO_OWNER)
        watch_choose(watch, NO_OWNER);
    else
        menu_open(app);
}

// These work while the armies are still being spawned, too.
static void take_speed_keys(Watch *watch, App *app) {
    if (app_key(app, ACTION_SLOWER)) watch->speed = maxi(watch->speed - 1, 0);
    if (app_key(app, ACTION_FASTER)) watch->speed = mini(watch->speed + 1, SPEED_COUNT - 1);
}

static void take_onlooker_keys(Watch *watch, App *app) {
    Showing *show = &watch->show;
    if (app_key(app, ACTION_STEP)) watch_step(watch);
    if (app_key(app, ACTION_REWIND)) watch_rewind(watch);
    if (app_key(app, ACTION_BEST_MOMENT)) watch_next_moment(watch, app);
    if (app_key(app, ACTION_FOLLOW)) {
        int unit = show->following            ? NO_OWNER
                   : show->chosen != NO_OWNER ? show->chosen
                                              : watch_candidate(watch, app);
        if (unit != NO_OWNER) watch_choose(watch, unit);
        watch_follow(watch, unit != NO_OWNER);
    }
    watch_take_tool_keys(watch, app);
    watch_take_studio_keys(watch, app);
}

static void take_possess_key(Watch *watch, App *app) {
    Showing *show = &watch->show;
    if (!app_key(app, ACTION_POSSESS)) return;
    if (show->possessing) {
        watch_hand_back(watch);
        return;
    }
    int unit = watch_candidate(watch, app);
    if (unit == NO_OWNER) {
        notices_say(&app->notices, "Nobody is left to take over");
        return;
    }
    watch_choose(watch, unit);
    watch_take_over(watch, app);
}

// The gamepad's Start is Fight on the placing screen, and must be Pause here.
static void take_screen_keys(Watch *watch, App *app) {
    Showing *show = &watch->show;
    if (app->ui.input->key == GLFW_KEY_ESCAPE) escape(watch, app);
    if (!show->possessing && app_key(app, ACTION_PAUSE)) {
        show->paused = !show->paused && !show->encore.on;
        watch_end_encore(watch);
    }
    if (app_key(app, ACTION_EDIT)) app_close(app, &watch->screen);
    if (app_key(app, ACTION_PHYSICS)) watch->physics = !watch->physics;
    if (app_key(app, ACTION_START)) watch_reroll(watch, app);
    if (app_key(app, ACTION_SAME_AGAIN)) watch_restart(watch, app);
}

// The title's field sees a key only after the screen has, so the screen must not see it at all.
static int withhold_key(App *app) {
    Input *input = app->ui.input;
    int key = app->ui.focus ? input->key : 0;
    if (key) input->key = 0;
    if (key != GLFW_KEY_ENTER && key != GLFW_KEY_ESCAPE) return key;
    app->ui.focus = NULL;
    return 0;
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
    if (show->verdict_open && show->possessing) watch_hand_back(watch);
    if (show->concluded || result->reason == REASON_NONE) return;
    show->concluded = true;
    show->verdict_age = -VERDICT_DELAY_SECONDS;
    const WatchOptions *options = &watch->options;
    Reward reward = {0};
    if (options->finished) reward = options->finished(options->context, app, result, show->meddled);
    reward_present(&show->reward, &reward);
    show->level_won = reward.won;
    bool cheerful = options->finished ? show->level_won : result->winner >= 0;
    app_fanfare(app, cheerful ? SOUND_VICTORY : SOUND_DEFEAT);
}

static void draw_interface(Watch *watch, App *app) {
    Showing *show = &watch->show;
    if (show->verdict_open) {
        watch_verdict(watch, app);
        return;
    }
    watch_strength_bar(watch, &app->ui);
    watch_captions(watch, &app->ui);
    if (show->concluded && show->verdict_age < 0) watch_herald(watch, &app->ui);
    if (watch->physics && (show->possessing || watch->tool < HAND_SPAWN))
        watch_physics_panel(watch, &app->ui);
    if (show->possessing) return;
    watch_tools(watch, app);
    (watch->studio ? watch_studio : watch_card)(watch, app);
    watch_transport(watch, app);
    watch_corners(watch, app);
    if (show->moment.to) watch_offer(watch, app);
}

static void update(Screen *screen, App *app) {
    Watch *watch = (Watch *)screen;
    Showing *show = &watch->show;
    watch->withheld = withhold_key(app);
    if (!show->trim.saving) {
        take_screen_keys(watch, app);
        take_speed_keys(watch, app);
    }
    watch_run_clock(watch, app);
    if (!show->moment.to) {
        ui_pill(&app->ui, rect_center(app->ui.screen), "Mustering the armies…");
        return;
    }
    if (show->chosen >= show->moment.to->units.count) watch_choose(watch, NO_OWNER);
    if (!show->moment.from->tick && show->moment.to->units.count)
        watch->swapped = watch_torso(watch, 0).x > 0;
    if (watch_run_clip(watch, app)) {
        watch_move_camera(watch, app);
        return;
    }
    conclude(watch, app);
    watch_report_refusals(watch, app);
    watch->pointer_stale &= glms_vec2_distance(app->input.pointer, watch->chosen_at) < 4;
    if (app_key(app, ACTION_SAVE)) watch_save_replay(watch, app);
    if (show->match && app_key(app, ACTION_SAVE_FIGHT)) watch_save_fight(watch, app);
    if (!show->encore.on) take_possess_key(watch, app);
    if (show->possessing) watch_steer_unit(watch, app);
    if (!show->possessing && !show->encore.on) take_onlooker_keys(watch, app);
    if (show->encore.on) {
        watch_run_encore(watch, app);
        watch_move_camera(watch, app);
        return;
    }
    watch_move_camera(watch, app);
    if (!app->hidden) draw_interface(watch, app);
    watch->pointer_covered = app->ui.covered || app_top(app) != screen;
    if (show->moment.to && !show->encore.on) watch_take_pointer(watch, app);
}

static void draw_objectives(const Watch *watch, App *app) {
    const Showing *show = &watch->show;
    for (int team = 0; show->def && team < show->def->teams.count; team++) {
        const ObjectiveDef *objective = &show->def->teams.items[team].objective;
        marks_hold(&app->list, show->def->map.def, objective, team);
        if (objective->kind != OBJECTIVE_KILL_UNIT) continue;
        const SnapshotUnit *quarry = &show->moment.to->units.items[objective->unit];
        Pose head = moment_pose(show->moment, objective->unit,
                                show->assets->kinds.items[quarry->kind].head);
        if (quarry->alive) marks_quarry(&app->list, head.position, team, app->ui.seconds);
    }
}

static void ring(const Watch *watch, DrawList *list, int unit, Rgba color) {
    const Showing *show = &watch->show;
    if (unit == NO_OWNER || unit >= show->moment.to->units.count ||
        show->moment.to->units.items[unit].removed)
        return;
    Vec3 spot = watch_torso(watch, unit);
    const KindAsset *kind = watch_kind(watch, unit);
    spot.z = fmaxf(assets_ground(show->assets, spot.x, spot.y), spot.z - kind->height * 0.75f);
    staging_draw_ring(list, spot, kind->radius + 0.3f, 0.1f, color);
}

static void draw_marks(const Watch *watch, App *app) {
    const Showing *show = &watch->show;
    draw_objectives(watch, app);
    if (show->possessing && watch->first_person) return;
    ring(watch, &app->list, show->chosen, rgba(RGB(0xffd84a), 1));
    if (show->possessing) {
        watch_mark_own_unit(watch, app);
        return;
    }
    watch_draw_hand(watch, app);
    if (watch->tool == HAND_LOOK && !watch->pointer_covered && !watch->pointer_stale)
        ring(watch, &app->list, watch_pointed_unit(watch, app), rgba(RGB(0xffffff), 0.7f));
}

static void draw(Screen *screen, App *app) {
    Watch *watch = (Watch *)screen;
    const Showing *show = &watch->show;
    Camera camera = watch_camera(watch);
    sound_listen(app->sound, &camera);
    if (show->moment.to)
        camera =
            shake_camera(&show->shake, camera, watch_seconds(watch), app->settings.camera_shake);
    app_begin_scene(app, camera);
    app->list.focus = maxf(watch->rig.now.distance, 4);
    view_draw_map(show->view, &app->list, show->moment.to ? watch_seconds(watch) : 0);
    if (!show->moment.to) return;
    view_draw_battle(show->view, &app->list, show->moment,
                     (ViewOptions){show->possessing && watch->first_person, show->chosen});
    app->scene.assets = show->assets;
    app->scene.moment = show->moment;
    if (!app_is_bare(app) && !show->encore.on) draw_marks(watch, app);
}

static void release(Screen *screen, App *app) {
    Watch *watch = (Watch *)screen;
    if (watch->show.trim.saving) capture_abandon(&app->capture);
    end_showing(&watch->show);
    camera_path_free(&watch->path);
}

static Watch *new_watch(WatchOptions options) {
    Watch *watch = NEW(Watch, 1);
    *watch =
        (Watch){.screen = {.name = "watch", .update = update, .draw = draw, .release = release},
                .options = options,
                .rig = options.rig ? *options.rig : rig_default(),
                .camera = CAMERA_DIRECTOR,
                .automatic = CAMERA_DIRECTOR,
                .lens = RIG_FOV,
                .seed = -1,
                .squad = 1,
                .speed = SPEED_NORMAL};
    return watch;
}

void watch_battle(App *app, WatchOptions options) {
    Watch *watch = new_watch(options);
    if (begin_battle(watch, app))
        app_push(app, &watch->screen);
    else
        free(watch);
}

bool watch_replay(App *app, const char *path, Errors *errors) {
    Replay *replay = replay_load(path, errors);
    if (!replay) return false;
    replay_find_files(replay, library_mods(catalog_library(app->content.catalog)), path, errors);
    Watch *watch = new_watch((WatchOptions){0});
    watch->show = (Showing){.past = replay,
                            .director = director_start(),
                            .trim.end = NAN,
                            .assets = replay_assets(replay),
                            .view = view_create(replay_assets(replay)),
                            .chosen = NO_OWNER};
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
