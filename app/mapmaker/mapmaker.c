// The map editor's life and its passes.
#include "app/mapmaker/screen.h"
#include "app/mapmaker/trial.h"
#include "app/watch/watch.h"
#include "base/files.h"
#include "system/clock.h"

enum { NO_REVISION = -1, TRIAL_SEEDS = 100000 };

static const float WIDEST_VIEW_M = 110, VIEW_SHARE = 0.62f, NEAREST_VIEW_M = 22;
static const float TRIAL_VIEW_M = 19;

void maker_catch_up(MapMaker *maker) {
    const Design *design = maker_design(maker);
    if (maker->shown == maker->blueprint.document.revision) return;
    maker->shown = maker->blueprint.document.revision;
    MapDef *map = &maker->map;
    *map = design->map;
    map->size = design->land.size;
    land_view_update(maker->view, &design->land, map);
    map->terrain = land_view_terrain(maker->view);
    props_lay_out(&maker->props, map, design->items.items, design->items.count);
    map->things.items = maker->props.furniture.things.items;
    map->things.count = maker->props.furniture.things.count;
    map->footprints = maker->props.furniture.prints.items;
}

static void appraise(MapMaker *maker) {
    if (maker->appraised == maker->blueprint.document.revision) return;
    maker->appraised = maker->blueprint.document.revision;
    arena_free(&maker->words);
    maker->appraisal = blueprint_appraise(&maker->blueprint, &maker->words);
    maker->editor.problem = maker->appraisal.problem;
}

void maker_let_go(MapMaker *maker) {
    land_stroke_end(&maker->stroke);
    if (maker->drag != DRAG_NONE) document_end_gesture(&maker->blueprint.document);
    maker->drag = DRAG_NONE;
    maker->held.count = maker->replaced.count = maker->pasting.count = 0;
}

void maker_take_tool(MapMaker *maker, MapTool tool) {
    maker_let_go(maker);
    if (tool == maker->tool) return;
    if (tool != MAP_SELECT) maker->selected.count = 0;
    maker->tool = tool;
    maker->all_fields = false;
    maker->scroll = 0;
}

// Sends the camera to see the map.
static void maker_frame(MapMaker *maker) {
    const Design *design = maker_design(maker);
    Vec2 size = design->land.size;
    float across = minf(maxf(size.x, size.y), WIDEST_VIEW_M);
    maker->rig.goal = (Orbit){v3(0, 0, fmaxf(land_height(&design->land, glms_vec2_zero()), 0)),
                              PI / 2, DEGREES(design->map.planar ? -14 : -34),
                              maxf(VIEW_SHARE * across, NEAREST_VIEW_M), RIG_FOV};
    maker->rig.goal.focus.y = design->map.planar ? 0 : -across / 20;
}

static void end_trial(MapMaker *maker) {
    const char *folder = maker->trial_folder;
    if (folder) {
        for (const char **name = folder_list_quietly(folder, &maker->trial); *name; name++)
            disk_remove(arena_printf(&maker->trial, "%s/%s", folder, *name));
        disk_remove_folder(folder);
    }
    maker->trial_folder = NULL;
    arena_free(&maker->trial);
}

// The map goes by the disk, so that the fight is on just what a save would give, and can be saved.
void maker_try(MapMaker *maker, App *app) {
    maker_let_go(maker);
    editor_keep(&maker->editor, app);
    end_trial(maker);
    Errors errors = {0};
    Arena *arena = &maker->trial;
    maker->trial_folder = arena_printf(arena, "%s/trial", app->folders.drafts);
    const MapDef *map = blueprint_load(&maker->blueprint, maker->trial_folder, arena, &errors);
    BattleDef *def = map ? trial_battle(app->content.catalog, map,
                                        rng_below(&maker->dice, TRIAL_SEEDS), arena, &errors)
                         : NULL;
    if (!notices_report(&app->notices, "The fight cannot start", &errors) || !def) return;
    // A battle is fought from its text, which finds the ground's pictures beside its own file.
    def->info.path = arena_printf(arena, "%s/battle.yaml", maker->trial_folder);
    Vec3 points[MAX_TEAMS];
    for (int team = 0; team < def->teams.count; team++) {
        Vec2 at = def->teams.items[team].units.items[0].at;
        points[team] = v3(at.x, at.y, map_ground(map, at.x, at.y));
    }
    CameraRig rig = maker->rig;
    rig_frame(&rig, points, def->teams.count, app->ui.screen.w / app->ui.screen.h, TRIAL_VIEW_M);
    watch_battle(app, (WatchOptions){.def = def, .rig = &rig});
}

// `source` holds the map, or is empty; the editor takes it over.
static void begin(MapMaker *maker, App *app, const MapDef *map, Arena source, bool keeps_name) {
    maker_let_go(maker);
    blueprint_free(&maker->blueprint);
    arena_free(&maker->source);
    maker->source = source;
    blueprint_start(&maker->blueprint, app->content.catalog, map, app->folders.mods, keeps_name);
    maker->shown = maker->appraised = NO_REVISION;
    maker->selected.count = maker->zone = 0;
    maker->form = (Form){0};
    // Their revisions start again.
    if (maker->walk) walk_map_destroy(maker->walk);
    maker->walk = walk_map_create();
    maker_stock_tray(&maker->tray, app->content.catalog);
    maker_catch_up(maker);
    appraise(maker);
    maker_frame(maker);
    maker->rig.now = maker->rig.goal;
}

static void begin_chosen(Editor *editor, App *app, const void *context) {
    (void)context;
    MapMaker *maker = (MapMaker *)editor;
    Arena source = {0};
    // Saving has made a new catalog, in which the same map may have changed.
    const MapDef *map = maker->start.map ? catalog_find(app->content.catalog, &map_schema,
                                                        maker->start.map->info.id)
                                         : blueprint_fresh_map(maker->start.seed, &source);
    if (map) begin(maker, app, map, source, false);
}

static void point(MapMaker *maker, const App *app) {
    Pointing *pointing = &maker->pointing;
    Camera camera = maker_camera(maker);
    Ray ray = app_pointer_ray(app, &camera);
    *pointing = (Pointing){.item = NO_ITEM, .solid = NO_ITEM};
    bool dragging = maker->drag != DRAG_NONE;
    if (!dragging && (app->ui.covered || app->ui.input != &app->input)) return;
    float level = dragging ? maker->grabbed.z : fmaxf(maker->map.water, 0), along;
    pointing->land = land_pick(&maker_design(maker)->land, ray, level, &pointing->ground);
    if (dragging || (maker->tool != MAP_SCENERY && maker->tool != MAP_SELECT)) return;
    float reach = pointing->land == LAND_GROUND ? v3_distance(ray.origin, pointing->ground) : 1e9f;
    for (int solids = 0; solids < 2; solids++) {
        int item = props_pick(&maker->props, ray, solids, &along);
        if (along > reach) continue;
        *(solids ? &pointing->solid : &pointing->item) = item;
        *(solids ? &pointing->on_solid : &pointing->on_item) =
            v3_mad(ray.origin, ray.direction, along);
    }
}

static void escape(MapMaker *maker, App *app) {
    if (maker->drag != DRAG_NONE || maker->pasting.count)
        maker_let_go(maker);
    else if (chosen_count(&maker->selected))
        maker->selected.count = 0;
    else
        editor_close(&maker->editor, app);
}

// A drag brings many events a frame, and only the last needs showing. None adds or removes an item
// before it ends.
static void catch_up_in_time(MapMaker *maker, const App *app) {
    if (app->elapsed > 0 || !app->ui.input->buttons[BUTTON_LEFT].down) maker_catch_up(maker);
}

static void widgets(MapMaker *maker, App *app) {
    Ui *ui = &app->ui;
    Rect room = rect_inset(ui->screen, UI_MARGIN, UI_MARGIN);
    maker_bars(maker, app, &room);
    if (maker->tool == MAP_SCENERY) maker_tray(maker, app, &room);
    maker_panel(maker, app, &room);
    maker_advise(maker, app, room);
    // A click that just misses a control, or falls between two, was not meant for the ground.
    for (int i = 0; i < ui->landmarks.count; i++)
        if (!ui->landmarks.items[i].hidden)
            ui_cover(ui, rect_inset(ui->landmarks.items[i].box, -UI_GAP / 2, -UI_GAP / 2));
    catch_up_in_time(maker, app);
    if (maker->tool == MAP_SELECT) maker_handles(maker, app, room);
}

static void use_tool(MapMaker *maker, App *app) {
    point(maker, app);
    if (maker_has_brush(maker))
        maker_sculpt(maker, app);
    else if (maker->tool == MAP_SCENERY || maker->pasting.count)
        maker_build(maker, app);
    else if (maker->tool == MAP_SELECT)
        maker_select(maker, app);
    else if (maker->tool == MAP_ZONES)
        maker_zone(maker, app);
}

static void update(Screen *screen, App *app) {
    MapMaker *maker = (MapMaker *)screen;
    Ui *ui = &app->ui;
    const ButtonState *left = &ui->input->buttons[BUTTON_LEFT];
    if (maker->drag != DRAG_NONE && !left->down && !left->released) maker_let_go(maker);
    if (maker->start.made) {
        maker->start.made = false;
        editor_leave(&maker->editor, app, begin_chosen, NULL);
    }
    if (maker->drag != DRAG_BRUSH && (app->elapsed > 0 || !left->down)) appraise(maker);
    if (app->hidden) { // for pictures: there is then no undo, so nothing is edited
        maker_let_go(maker);
        if (!maker->was_hidden) editor_keep(&maker->editor, app);
    } else {
        widgets(maker, app);
    }
    maker->was_hidden = app->hidden;
    if (screen->closed) return;
    if (!ui->focus) {
        if (ui->input->key == GLFW_KEY_ESCAPE) escape(maker, app);
        if (app_key(app, ACTION_FRAME)) maker_frame(maker);
        if (maker->drag == DRAG_NONE && !app->hidden) maker_selection_keys(maker, app);
    }
    rig_steer(&maker->rig, ui, &app->settings.keys, app->elapsed);
    rig_ease(&maker->rig, land_view_assets(maker->view), RIG_BRISK, app->elapsed);
    if (!app->hidden) use_tool(maker, app);
    catch_up_in_time(maker, app);
}

static void release(Screen *screen, App *app) {
    MapMaker *maker = (MapMaker *)screen;
    maker_let_go(maker);
    editor_release(&maker->editor, app);
    end_trial(maker);
    walk_map_destroy(maker->walk);
    land_view_destroy(maker->view);
    props_free(&maker->props);
    props_free(&maker->ghosts);
    maker_empty_tray(&maker->tray);
    blueprint_free(&maker->blueprint);
    arena_free(&maker->source);
    arena_free(&maker->words);
    array_free(&maker->selected);
    array_free(&maker->replaced);
    array_free(&maker->held);
    array_free(&maker->pasting);
    free(maker->clipboard);
}

static MapMaker *push_maker(App *app, const MapDef *map, Arena source, bool keeps_name) {
    MapMaker *maker = NEW(MapMaker, 1);
    maker->editor = (Editor){.screen = {.name = "mapmaker",
                                        .update = update,
                                        .draw = maker_draw_scene,
                                        .release = release,
                                        .may_quit = editor_may_quit},
                             .kind = &mapmaker_kind,
                             .document = &maker->blueprint.document};
    maker->habits =
        (MapHabits){.radius = 8, .strength = 0.5f, .paint = RGB(0xa8804f), .grid = 2, .angle = 1};
    maker->scale = 1;
    maker->dice = rng_make((uint64_t)clock_unix_time(), 0);
    maker->view = land_view_create();
    begin(maker, app, map, source, keeps_name);
    app_push(app, &maker->editor.screen);
    return maker;
}

void mapmaker_open(App *app, const MapDef *map) {
    MapMaker *maker = push_maker(app, map, (Arena){0}, false);
    if (!maker->blueprint.document.id) gallery_open(app, map, &maker->start);
}

// Two editors of one file would each save over the other's work.
static bool is_open(App *app, const char *path) {
    const char *id = own_id(app->folders.mods, &map_schema, path, &app->ui.arena);
    for (int i = 0; id && i < app->screens.count; i++) {
        const Screen *screen = app->screens.items[i];
        const char *open = screen->update == update ? ((const Editor *)screen)->document->id : NULL;
        if (open && !strcmp(open, id)) return true;
    }
    return false;
}

static Editor *open_file(App *app, const char *path, Arrival arrival, Errors *errors) {
    if (is_open(app, path)) {
        errors_add(errors, "%s: the map editor has it open already", path);
        return NULL;
    }
    Arena source = {0};
    const MapDef *map =
        library_read(catalog_library(app->content.catalog), &map_schema, path, &source, errors);
    if (!map) {
        arena_free(&source);
        return NULL;
    }
    MapMaker *maker = push_maker(app, map, source, true);
    Document *document = &maker->blueprint.document;
    if (arrival == ARRIVAL_RECOVERED) {
        // The name that it has may be that of the file which it is a draft of.
        maker->blueprint.design.map.name = ((Design *)document->committed)->map.name = map->name;
    } else if (arrival == ARRIVAL_DROPPED && !document->id) {
        notices_say(&app->notices, "Save adds %s to your own maps", maker_design(maker)->map.name);
    }
    return &maker->editor;
}

const EditorKind mapmaker_kind = {.document = &blueprint_kind, .open_file = open_file};
