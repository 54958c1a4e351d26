// The placing screen's life and its passes.
#include "app/place/screen.h"
#include "app/shell/menu.h"
#include "app/watch/watch.h"
#include "base/files.h"
#include "system/clock.h"

enum { NO_REVISION = -1 };

static const float KEEP_AFTER_SECONDS = 3; // of an edit, in case of a crash
static const float NEAREST_FRAMING_M = 19, TRAY_ALLOWANCE = 1.15f;
static const float TURN_PITCH = DEGREES(-32); // shows the edges of the player's ground

static void strike_stage(Place *place) {
    unit_words_free(&place->words);
    reach_free(&place->survey);
    place->surveyed_revision = NO_REVISION;
    place->stranded = false;
    if (!place->assets) return;
    portraits_clear(&place->portraits);
    portraits_clear(&place->thing_portraits);
    view_destroy(place->view);
    assets_destroy(place->assets);
}

static void set_stage(Place *place) {
    strike_stage(place);
    BattleDef bare = place->layout->plan.battle;
    bare.teams.count = bare.things.count = 0;
    place->assets = assets_create(&bare);
    place->view = view_create(place->assets);
    place->staged_map = bare.map.def;
    heirlooms_collect(&place->heirlooms, place->layout);
}

void place_frame(Place *place, const App *app) {
    const Placeds *placed = &place->layout->plan.placed;
    Vec3 *points = NEW(Vec3, 2 * placed->count + PLACE_FRONT_CORNERS);
    const Turn *turn = place->level.turn;
    int count = turn ? PLACE_FRONT_CORNERS : 0;
    if (turn) place_front(place, points);
    // Both sides of the line stay in sight, as one may be still to fill.
    for (int i = 0; i < placed->count; i++) {
        const Placed *one = &placed->items[i];
        if (isnan(one->ground) || (turn && one->fixed)) continue;
        points[count++] = v3(one->at.x, one->at.y, one->ground);
        if (!turn) points[count++] = v3(-one->at.x, one->at.y, one->ground);
    }
    const MapDef *map = place->layout->plan.battle.map.def;
    place->rig.goal = rig_default().goal;
    place->rig.goal.focus.z = fmaxf(map_ground(map, 0, 0), 0);
    if (turn) place->rig.goal.pitch = TURN_PITCH;
    if (map->planar) place->rig.goal.pitch = DEGREES(-12);
    float aspect = (float)app->window.width / (float)app->window.height;
    rig_frame(&place->rig, points, count, aspect, NEAREST_FRAMING_M / TRAY_ALLOWANCE);
    if (count) place->rig.goal.distance *= TRAY_ALLOWANCE;
    free(points);
}

void place_set_layout(Place *place, App *app, Layout *layout) {
    if (place->layout) layout_destroy(place->layout);
    heirlooms_free(&place->heirlooms);
    place->layout = layout;
    place->path = NULL;
    place->offer = (Offer){0};
    place->kept_revision = 0;
    place->stroke = (Stroke){0};
    place->ghosts.count = 0;
    place->needs_old_data = false;
    place->generation = app->content.generation;
    set_stage(place);
    place_stock_tray(place, app);
}

static void rebind(Place *place, App *app) {
    Layout *layout = place->layout;
    const MapDef *map = layout->plan.battle.map.def;
    bool listed = map->info.id && catalog_find(layout->catalog, &map_schema, map->info.id) == map;
    place->generation = app->content.generation;
    place->needs_old_data = !layout_rebind(layout, app->content.catalog);
    place->ghosts.count = 0;
    Errors errors = {0};
    heirlooms_restore(&place->heirlooms, layout, path_folder(&app->ui.arena, app->folders.unsaved),
                      &errors);
    notices_report(&app->notices, "The map's earlier ground could not be kept", &errors);
    // A new version that costs somebody their place comes as a step, so that it can be undone.
    const MapDef *edited = listed ? catalog_find(layout->catalog, &map_schema, map->info.id) : NULL;
    if (edited) place_turn_to_map(place, app, edited);
    set_stage(place);
    place_stock_tray(place, app);
}

// Catches up with reloaded data, and with a map that an edit or an undo has changed.
static void catch_up(Place *place, App *app) {
    if (!place->level.battle) place_follow_file(place, app);
    if (place->generation != app->content.generation && !place->level.battle) rebind(place, app);
    place_follow_locks(place, app);
    place_follow_album(place, app, false);
    place_follow_made(place, app);
    if (place->staged_map != place->layout->plan.battle.map.def) set_stage(place);
    if (app->screens.count == 1 && !place->needs_old_data) content_tidy(&app->content);
}

int place_team(const Place *place) {
    if (place->layout->only_team >= 0) return place->layout->only_team;
    return layout_team_at(place->layout, (Vec2){{place->pointed.x, place->pointed.y}}, place->team);
}

static const BattleDef *battle_of(void *context, App *app, Arena *arena) {
    Place *place = context;
    catch_up(place, app);
    if (place->level.fight)
        return place->level.fight(place->level.context, app, place->layout, arena);
    BattleDef *def = layout_battle(place->layout, arena);
    // The fight reads it as a file, which finds a map's pictures beside itself.
    if (heirlooms_are_in(def->map.def, path_folder(arena, app->folders.unsaved)))
        def->info.path = app->folders.unsaved;
    return def;
}

static void use_crowd_solver(void *context) {
    layout_set_solver(((Place *)context)->layout, SOLVER_CROWD);
}

static Reward on_result(void *context, App *app, const Result *result, bool meddled) {
    const Place *place = context;
    if (result->winner != CAMPAIGN_PLAYER) return (Reward){0};
    return place->level.won(place->level.context, app,
                            layout_totals(place->layout, CAMPAIGN_PLAYER).spent, meddled);
}

static void go_on(void *context, App *app, const Reward *reward) {
    Place *place = context;
    app_close(app, &place->screen);
    if (reward->next) place->level.play_next(place->level.context, app);
}

static void keep_reporting(Place *place, App *app) {
    Errors errors = {0};
    if (place->level.keep)
        place->level.keep(place->level.context, app, place->layout);
    else if (place->level.battle && !place->level.turn)
        place_remember_army(place, app, &errors);
    else if (!place->level.battle)
        place_keep(&place->screen, app, &errors);
    notices_report(&app->notices, "The layout could not be kept for next time", &errors);
    place->kept_revision = place->layout->plan.revision;
    place->unkept_seconds = 0;
}

void place_fight(Screen *screen, App *app) {
    Place *place = (Place *)screen;
    if (place->level.turn) {
        place_ready(place, app);
        return;
    }
    const Plan *plan = &place->layout->plan;
    for (int team = 0; team < mini(plan->team_count, 2); team++) {
        if (layout_has_army(place->layout, team)) continue;
        notices_say(&app->notices, "%s has nobody yet. Click the ground %sto place a unit.",
                    plan->teams[team].name, plan->line ? "on its side " : "");
        sound_play(app->sound, SOUND_REFUSE);
        return;
    }
    int lost = layout_lost_cues(place->layout);
    if (lost)
        notices_say(&app->notices,
                    "The script goes without %d of its cues, whose units, team or place are gone",
                    lost);
    if (place->kept_revision != plan->revision) keep_reporting(place, app);
    place->stroke = (Stroke){0};
    watch_battle(app, (WatchOptions){.source = battle_of,
                                     .context = place,
                                     // A level was tuned on its own solver.
                                     .offer = place->level.battle ? NULL : &place->offer,
                                     .use_crowd_solver = use_crowd_solver,
                                     .rig = &place->rig,
                                     .locks = &place->locks,
                                     .finished = place->level.battle ? on_result : NULL,
                                     .go_on = go_on,
                                     .level = place->level.battle ? screen : NULL});
}

void place_leave(Place *place, App *app) {
    if (place->level.turn)
        place->level.turn->leave(place->level.context, app);
    else
        app_close(app, &place->screen);
}

static void escape(Place *place, App *app) {
    if (place->held.placed.count) {
        place_let_go(place);
    } else if (place->stroke.active || place->picking_goal ||
               layout_selected_count(place->layout)) {
        place->stroke.active = place->picking_goal = false;
        layout_select_all(place->layout, false);
    } else if (*place->tray.query) {
        place_end_search(place, &app->ui);
    } else if (place->level.context) {
        place_leave(place, app);
    } else {
        menu_open(app);
    }
}

// A click that just misses a control, or falls between two, was not meant for the ground.
static void cover_gaps(Ui *ui) {
    for (int i = 0; i < ui->landmarks.count; i++)
        ui_cover(ui, rect_inset(ui->landmarks.items[i].box, -UI_GAP, -UI_GAP));
}

static void update(Screen *screen, App *app) {
    Place *place = (Place *)screen;
    if (place->level.turn) place->level.turn->follow(place->level.context, app);
    catch_up(place, app);
    // The search field is first, to have the keys before any shortcut.
    if (!app->hidden && !place_is_sealed(place)) place_tabs(place, app);
    place_warn(place, app);
    place_bars(place, app);
    if (!app->hidden && !place_is_sealed(place)) {
        place_selection_bar(place, app);
        place_tray(place, app);
        cover_gaps(&app->ui);
    }
    if (app->ui.input->key == GLFW_KEY_ESCAPE) escape(place, app);
    if (app_key(app, ACTION_FRAME)) place_frame(place, app);
    rig_steer(&place->rig, &app->ui, &app->settings.keys, app->elapsed);
    rig_ease(&place->rig, place->assets, RIG_BRISK, app->elapsed);
    if (!place_is_sealed(place)) place_use_tools(place, app);
    if (place->kept_revision != place->layout->plan.revision) place->unkept_seconds += app->elapsed;
    if (place->unkept_seconds > KEEP_AFTER_SECONDS) keep_reporting(place, app);
}

static void release(Screen *screen, App *app) {
    Place *place = (Place *)screen;
    if (place->level.context && place->kept_revision != place->layout->plan.revision)
        keep_reporting(place, app);
    strike_stage(place);
    locks_free(&place->locks);
    layout_destroy(place->layout);
    heirlooms_free(&place->heirlooms);
    place_free_tray(place);
    place_let_go(place);
    array_free(&place->ghosts);
}

// Only the sandbox has files.
static bool lacks(const Screen *screen, Action action) {
    return ((const Place *)screen)->level.context &&
           (action == ACTION_OPEN || action == ACTION_SAVE);
}

static Place *push_place(App *app, Layout *layout, const Level *level) {
    Place *place = NEW(Place, 1);
    place->screen = (Screen){
        .name = "place", .update = update, .draw = place_draw, .release = release, .lacks = lacks};
    place->level = *level;
    place->locks_generation = -1;
    place->dice = rng_make((uint64_t)clock_unix_time(), 0);
    place_set_layout(place, app, layout);
    place_frame(place, app);
    place->rig.now = place->rig.goal;
    app_push(app, &place->screen);
    return place;
}

bool place_sandbox(App *app, SandboxExits exits, Errors *errors) {
    Layout *layout = place_blank_layout(app, errors);
    if (!layout) return false;
    Place *place = push_place(app, layout, &(Level){0});
    place->exits = exits;
    place_recover(place, app);
    return true;
}

void place_level(App *app, const Level *level) {
    Layout *layout = layout_create(level->catalog, level->battle, &(Arena){0});
    layout->only_team = 0;
    layout->plan.line &= !level->battle->map.def->zones.count;
    layout->plan.battle.budget = level->prices.budget;
    for (int i = 0; i < layout->plan.placed.count; i++)
        layout->plan.placed.items[i].fixed = true;
    Place *place = push_place(app, layout, level);
    if (level->army_path) place_recall_army(place, app);
    place_frame(place, app);
    place->rig.now = place->rig.goal;
}

void place_turn(App *app, const Level *level, const PlacementDef *army, int count) {
    const Turn *turn = level->turn;
    Layout *layout = layout_create(level->catalog, level->battle, &(Arena){0});
    layout_seat(layout, turn->team, turn->ground, army, count);
    layout->plan.teams[turn->team].name = turn->names[turn->team];
    push_place(app, layout, level)->team = turn->team;
}

void place_borrowed(App *app, const BattleDef *battle, const Level *level) {
    push_place(app, layout_create(level->catalog, battle, &(Arena){0}), level);
}

const Layout *place_layout(const Screen *screen) {
    return ((const Place *)screen)->layout;
}
