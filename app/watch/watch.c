// The watching screen's life, its passes and its keys.
#include "app/ui/marks.h"
#include "app/watch/screen.h"
#include "base/save.h"
#include "view/staging.h"

#include <inttypes.h>

static const float REWIND_SECONDS = 3;
static const float VERDICT_DELAY_SECONDS = BATTLE_AFTERMATH_TICKS * TICK_SECONDS;

static void end_showing(Showing *show) {
    if (!show->view) return;
    portraits_clear(&show->portraits);
    reward_free(&show->reward);
    chronicle_free(&show->chronicle);
    view_destroy(show->view);
    if (show->match) match_destroy(show->match);
    if (!show->match) replay_destroy(show->past);
    arena_free(&show->arena);
}

// The battle is fought as its text reads, so that its saved file gives the very same fight.
static const BattleDef *read_back(const Watch *watch, App *app, Arena *arena, Errors *errors) {
    const WatchOptions *options = &watch->options;
    const BattleDef *def =
        options->source ? options->source(options->context, app, arena) : options->def;
    const Catalog *catalog = app->content.catalog;
    const char *text =
        save_text(&battle_schema, def, (SaveOptions){.known = catalog_library(catalog)}, arena);
    return battle_def_parse(catalog, def->info.path ? def->info.path : def->name, text, arena,
                            errors);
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
    end_showing(&watch->show);
    Match *match = match_create(def, app->options.threads);
    watch->show = (Showing){.arena = arena,
                            .def = def,
                            .match = match,
                            .assets = match_assets(match),
                            .view = view_create(match_assets(match)),
                            .chosen = NO_OWNER};
    sound_play(app->sound, SOUND_HORN);
    return true;
}

void watch_restart(Watch *watch, App *app) {
    if (watch->show.match) {
        begin_battle(watch, app);
        return;
    }
    watch_seek(watch, 0);
    watch->show.paused = false;
}

void watch_save_replay(Watch *watch, App *app) {
    Showing *show = &watch->show;
    Errors errors = {0};
    const char *path =
        folders_fresh_path(&app->ui.arena, app->folders.replays, show->assets->name, ".replay");
    Replay *replay = show->match ? match_replay(show->match) : show->past;
    if (folders_prepare(path, &errors) && replay_save(replay, path, &errors))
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
    if (show->possessing) watch_possess(watch, false);
    show->chosen = unit;
    show->following &= unit != NO_OWNER;
    show->hit_shown = 0;
    show->card_scroll = 0;
}

static void escape(Watch *watch, App *app) {
    if (watch->show.possessing)
        watch_possess(watch, false);
    else if (watch->show.chosen != NO_OWNER)
        watch_choose(watch, NO_OWNER);
    else if (app->hidden)
        app->hidden = false;
    else
        app_close(app, &watch->screen);
}

// These work while the armies are still being spawned, too.
static void take_speed_keys(Watch *watch, App *app) {
    if (app_key(app, ACTION_SLOWER)) watch->speed = maxi(watch->speed - 1, 0);
    if (app_key(app, ACTION_FASTER)) watch->speed = mini(watch->speed + 1, SPEED_COUNT - 1);
}

static void take_clock_keys(Watch *watch, App *app) {
    Showing *show = &watch->show;
    if (show->possessing) return;
    if (app_key(app, ACTION_PAUSE)) show->paused = !show->paused;
    if (app_key(app, ACTION_STEP)) watch_step(watch);
    if (app_key(app, ACTION_REWIND)) watch_seek(watch, watch_seconds(watch) - REWIND_SECONDS);
}

static void take_unit_keys(Watch *watch, App *app) {
    Showing *show = &watch->show;
    if (app_key(app, ACTION_POSSESS)) {
        bool on = !show->possessing && watch_choose_someone(watch, app) && watch_can_possess(watch);
        if (on != show->possessing) watch_possess(watch, on);
    }
    if (!show->possessing && app_key(app, ACTION_FOLLOW))
        watch_follow(watch, !show->following &&
                                (show->chosen != NO_OWNER || watch_choose_someone(watch, app)));
}

static void take_screen_keys(Watch *watch, App *app) {
    if (app->ui.input->key == GLFW_KEY_ESCAPE) escape(watch, app);
    if (app_key(app, ACTION_EDIT)) app_close(app, &watch->screen);
    if (app_key(app, ACTION_PHYSICS)) watch->physics = !watch->physics;
    if (app_key(app, ACTION_START)) watch_restart(watch, app);
}

// Announces the end once, and brings up the verdict when the winners have been seen.
static void conclude(Watch *watch, App *app) {
    Showing *show = &watch->show;
    const Result *result = &show->moment.to->result;
    if (show->concluded && app->elapsed > 0) {
        show->verdict_open |= show->verdict_age < 0 && show->verdict_age + app->elapsed >= 0;
        show->verdict_age += app->elapsed;
    }
    if (show->verdict_open && show->possessing) watch_possess(watch, false);
    if (show->concluded || result->reason == REASON_NONE) return;
    show->concluded = true;
    show->verdict_age = -VERDICT_DELAY_SECONDS;
    const WatchOptions *options = &watch->options;
    Reward reward = {0};
    if (options->finished) reward = options->finished(options->context, app, result, show->meddled);
    reward_present(&show->reward, &reward);
    show->level_won = reward.won;
    bool cheerful = options->finished ? show->level_won : result->winner >= 0;
    sound_play(app->sound, cheerful ? SOUND_VICTORY : SOUND_DEFEAT);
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
    if (watch->physics) watch_physics_panel(watch, &app->ui);
    if (show->possessing) return;
    if (show->chosen != NO_OWNER) watch_card(watch, app);
    watch_transport(watch, app);
    if (show->moment.to) watch_offer(watch, app);
}

static void update(Screen *screen, App *app) {
    Watch *watch = (Watch *)screen;
    Showing *show = &watch->show;
    take_screen_keys(watch, app);
    take_speed_keys(watch, app);
    watch_run_clock(watch, app);
    if (!show->moment.to) {
        ui_pill(&app->ui, rect_center(app->ui.screen), "Mustering the armies…");
        return;
    }
    if (show->chosen >= show->moment.to->units.count) watch_choose(watch, NO_OWNER);
    if (!show->moment.from->tick && show->moment.to->units.count)
        watch->swapped = watch_torso(watch, 0).x > 0;
    conclude(watch, app);
    if (app_key(app, ACTION_SAVE)) watch_save_replay(watch, app);
    if (show->match && app_key(app, ACTION_SAVE_FIGHT)) watch_save_fight(watch, app);
    take_unit_keys(watch, app);
    if (show->possessing) watch_steer_unit(watch, app);
    take_clock_keys(watch, app);
    watch_move_camera(watch, app);
    if (!app->hidden) draw_interface(watch, app);
    if (show->moment.to) watch_take_pointer(watch, app);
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

static void ring_chosen(const Watch *watch, DrawList *list) {
    const Showing *show = &watch->show;
    const SnapshotUnit *unit = watch_chosen(watch);
    if (!unit || unit->removed || show->possessing) return;
    Vec3 spot = watch_torso(watch, show->chosen);
    const KindAsset *kind = &show->assets->kinds.items[unit->kind];
    spot.z = fmaxf(assets_ground(show->assets, spot.x, spot.y), spot.z - kind->height * 0.75f);
    staging_draw_ring(list, spot, kind->radius + 0.3f, 0.1f, rgba(RGB(0xffd84a), 1));
}

static void draw(Screen *screen, App *app) {
    Watch *watch = (Watch *)screen;
    const Showing *show = &watch->show;
    Camera camera = watch_camera(watch);
    sound_listen(app->sound, &camera);
    app_begin_scene(app, camera);
    app->list.focus = maxf(watch->rig.now.distance, 4);
    view_draw_map(show->view, &app->list, show->moment.to ? watch_seconds(watch) : 0);
    if (!show->moment.to) return;
    view_draw_battle(show->view, &app->list, show->moment,
                     (ViewOptions){show->possessing && watch->first_person, show->chosen});
    if (app_is_bare(app)) return;
    draw_objectives(watch, app);
    ring_chosen(watch, &app->list);
}

static void release(Screen *screen, App *app) {
    (void)app;
    end_showing(&((Watch *)screen)->show);
}

static Watch *new_watch(WatchOptions options) {
    Watch *watch = NEW(Watch, 1);
    *watch =
        (Watch){.screen = {.name = "watch", .update = update, .draw = draw, .release = release},
                .options = options,
                .rig = options.rig ? *options.rig : rig_default(),
                .directing = true,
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
                            .assets = replay_assets(replay),
                            .view = view_create(replay_assets(replay)),
                            .chosen = NO_OWNER};
    chronicle_read(&watch->show.chronicle, replay);
    watch_seek(watch, 0);
    app_push(app, &watch->screen);
    return true;
}
