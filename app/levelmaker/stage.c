// The chosen level on its battlefield: who stands where, the camera, and what is pointed at.
#include "app/levelmaker/screen.h"

static const float NEAREST_M = 16, FRAME_PITCH = DEGREES(-36), SLACK_M = 0.8f;

void stage_free(Diorama *stage) {
    if (stage->view) view_destroy(stage->view);
    assets_destroy(stage->assets);
    array_free(&stage->extras);
    array_free(&stage->things);
}

// `number` is that of the first, or -1.
static void stand_block(Diorama *stage, const BattleDef *battle, const PlacementDef *block,
                        Extra model) {
    Spot *spots = NEW(Spot, block->count);
    placement_spots(battle, model.team, block, spots);
    model.group = block->group;
    model.standing.kind = assets_add_kind(stage->assets, block->unit.def);
    model.standing.team = model.team < battle_def_sides(battle) ? model.team : VIEW_NEUTRAL;
    for (int i = 0; i < block->count; i++) {
        float ground = map_ground(stage->map, spots[i].at.x, spots[i].at.y);
        model.standing.position =
            v3(spots[i].at.x, spots[i].at.y, (isnan(ground) ? 0 : ground) + block->height);
        model.standing.facing = spots[i].facing;
        array_push(&stage->extras, model);
        model.number += model.number >= 0;
    }
    free(spots);
}

static void set_map(Diorama *stage, const BattleDef *battle) {
    BattleDef bare = *battle;
    bare.teams.count = bare.things.count = bare.script.count = 0;
    CameraRig rig = stage->rig;
    stage_free(stage);
    *stage = (Diorama){.map = battle->map.def, .assets = assets_create(&bare), .rig = rig};
    stage->view = view_create(stage->assets);
}

void stage_set(LevelMaker *maker) {
    Diorama *stage = &maker->stage;
    const Sheet *sheet = &maker->page->sheet;
    const BattleDef *battle = &sheet->battle;
    if (stage->map != battle->map.def) set_map(stage, battle);
    stage->extras.count = stage->things.count = 0;
    Arena scratch = {0};
    LevelDef level = sheet_level(sheet);
    const BattleDef *solved = level_solved(&level, &scratch); // whom they face
    for (int team = 0; team < battle->teams.count; team++)
        for (int i = 0; i < battle->teams.items[team].units.count; i++)
            stand_block(stage, solved, &battle->teams.items[team].units.items[i],
                        (Extra){.number = stage->extras.count, .cue = NO_CUE, .team = team});
    for (int i = 0; i < level.army.count; i++)
        stand_block(stage, solved, &level.army.items[i], (Extra){.number = -1, .cue = NO_CUE});
    for (int i = 0; i < battle->script.count; i++) {
        const CueDef *cue = &battle->script.items[i];
        if (cue->has_spawn)
            stand_block(stage, solved, &cue->spawn,
                        (Extra){.number = -1, .cue = i, .team = cue_team(battle, cue->team)});
    }
    arena_free(&scratch);
    for (int i = 0; i < stage->assets->things.count; i++)
        array_push(&stage->things, stage->assets->things.items[i]);
    for (int i = 0; i < battle->things.count; i++)
        array_push(&stage->things,
                   assets_thing(stage->assets, stage->map, &battle->things.items[i]));
}

void stage_frame(LevelMaker *maker, const App *app) {
    Diorama *stage = &maker->stage;
    int count = 0;
    Vec3 *points = NEW(Vec3, 2 * stage->extras.count);
    // Both sides stay in sight, as the player's may be empty.
    for (int i = 0; i < stage->extras.count; i++) {
        Vec3 at = stage->extras.items[i].standing.position;
        points[count++] = at;
        points[count++] = v3(-at.x, at.y, at.z);
    }
    CameraRig *rig = &stage->rig;
    *rig = rig_default();
    rig->goal.pitch = stage->map->planar ? DEGREES(-12) : FRAME_PITCH;
    rig->goal.focus.z = fmaxf(map_ground(stage->map, 0, 0), 0);
    // Before the first pass the interface has no size.
    Rect screen = app->ui.screen.w > 0 ? app->ui.screen : (Rect){0, 0, 1280, 720};
    float free_width = screen.w - MAKER_LEFT_WIDTH - MAKER_RIGHT_WIDTH - 2 * UI_MARGIN;
    rig_frame(rig, points, count, free_width / screen.h, NEAREST_M);
    float metres_a_point = 2 * tanf(rig->goal.fov / 2) * rig->goal.distance / screen.h;
    rig->goal.focus.x += (MAKER_RIGHT_WIDTH - MAKER_LEFT_WIDTH) / 2 * metres_a_point;
    rig->now = rig->goal;
    free(points);
}

// What the ray meets first, or else what stands nearest to the place that it meets.
static int pointed_unit(const Diorama *stage, Ray ray, const Vec3 *ground) {
    int met = -1, beside = -1;
    float nearest = INFINITY, least_gap = SLACK_M;
    for (const Extra *one = stage->extras.items; one < stage->extras.items + stage->extras.count;
         one++) {
        if (one->number < 0) continue;
        float along = staging_pick_unit(stage->assets, &one->standing, ray);
        float gap = ground ? v3_distance(*ground, one->standing.position) : INFINITY;
        if (along < nearest) met = one->number;
        if (gap < least_gap) beside = one->number;
        nearest = minf(nearest, along);
        least_gap = minf(least_gap, gap);
    }
    return met >= 0 ? met : beside;
}

static int pointed_thing(const LevelMaker *maker, Ray ray) {
    int met = -1;
    float nearest = INFINITY;
    for (int i = 0; i < maker->stage.things.count; i++) {
        float along = staging_pick_thing(&maker->stage.things.items[i], ray);
        if (along >= nearest || !cues_may_use(&maker->page->sheet, i, maker->picking.need))
            continue;
        nearest = along;
        met = i;
    }
    return met;
}

static void point(LevelMaker *maker, App *app) {
    const Diorama *stage = &maker->stage;
    const Ui *ui = &app->ui;
    Picking *picking = &maker->picking;
    Camera camera = rig_camera(&stage->rig, stage->assets);
    Ray ray = app_pointer_ray(app, &camera);
    bool on_ground = view_pick_ground(stage->assets, ray, &picking->at);
    if (stage->map->planar) picking->at.y = 0;
    picking->number = picking->quest == QUEST_THING ? pointed_thing(maker, ray)
                      : picking->quest == QUEST_UNIT
                          ? pointed_unit(stage, ray, on_ground ? &picking->at : NULL)
                          : -1;
    picking->over = !ui->covered &&
                    (picking->quest == QUEST_PLACE
                         ? on_ground && !isnan(map_ground(stage->map, picking->at.x, picking->at.y))
                         : picking->number >= 0);
    if (input_clicked(ui->input, BUTTON_RIGHT)) picking->quest = QUEST_NONE;
    if (!input_clicked(ui->input, BUTTON_LEFT) || ui->press_covered) return;
    picking->made = picking->over;
    sound_play(app->sound, picking->over ? SOUND_PLACE : SOUND_REFUSE);
}

void stage_steer(LevelMaker *maker, App *app) {
    Diorama *stage = &maker->stage;
    if (!app->ui.focus && app_key(app, ACTION_FRAME)) stage_frame(maker, app);
    rig_steer(&stage->rig, &app->ui, &app->settings.keys, app->elapsed);
    rig_ease(&stage->rig, stage->assets, RIG_BRISK, app->elapsed);
    // Its control has had a pass in which to take the click.
    if (maker->picking.made) maker->picking = (Picking){0};
    if (maker->picking.quest) point(maker, app);
}
