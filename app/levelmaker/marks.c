// The level maker's scene, with the places, units and things of its goals and cues marked.
#include "app/ui/marks.h"
#include "app/levelmaker/cue_words.h"
#include "app/levelmaker/screen.h"
#include "view/things.h"

#include <string.h>

enum { RING_SIDES = 32, MOST_MARKED_CUES = 200 };

static const float BADGE = 26, GOAL_RADIUS_M = 1.2f, BADGE_HEIGHT_M = 2.6f;

#define GOLD RGB(0xffd84a)
#define TINT_OPEN ((Tint){GOLD, 0.55f, 0})
#define TINT_LATER ((Tint){.fade = 0.3f})

static const CueDef *open_cue(const LevelMaker *maker) {
    const BattleDef *battle = &maker->page->sheet.battle;
    bool shown = maker->tab == MAKER_CUES && maker->cue != NO_CUE;
    return shown && maker->cue < battle->script.count ? &battle->script.items[maker->cue] : NULL;
}

static bool is_about(const CueDef *cue, const ThingDef *thing) {
    return names_agree(cues_target(cue), thing_name(thing)) ||
           names_agree(cue->when.broken, thing_name(thing));
}

static void draw_things(const LevelMaker *maker, App *app, bool bare) {
    const Diorama *stage = &maker->stage;
    const Sheet *sheet = &maker->page->sheet;
    const Picking *picking = &maker->picking;
    const CueDef *cue = bare ? NULL : open_cue(maker);
    Tint flashing = {RGB(0xffffff), 0.5f + 0.3f * sinf(6 * app->ui.seconds), 0};
    for (int i = 0; i < stage->things.count; i++) {
        Tint tint =
            cue && is_about(cue, battle_def_thing(&sheet->battle, i)) ? TINT_OPEN : TINT_NONE;
        if (!bare && picking->quest == QUEST_THING && cues_may_use(sheet, i, picking->need))
            tint = picking->over && picking->number == i ? TINT_OPEN : flashing;
        staging_draw_thing(stage->assets, &app->list, &stage->things.items[i], tint);
        things_draw_flames(&app->list, &stage->things.items[i], i, app->ui.seconds);
    }
}

static bool is_among(const BattleDef *battle, const Extra *extra, Who who, int count) {
    if (name_given(who.team)) return extra->team == cue_team(battle, who.team);
    if (name_given(who.group)) return names_agree(extra->group, who.group);
    return who.unit >= 0 && extra->number >= who.unit && extra->number < who.unit + count;
}

static bool is_ringed(const LevelMaker *maker, const Extra *extra) {
    const BattleDef *battle = &maker->page->sheet.battle;
    const Picking *picking = &maker->picking;
    if (picking->quest == QUEST_UNIT) return picking->over && picking->number == extra->number;
    const CueDef *cue = open_cue(maker);
    if (!cue) return false;
    return (cue->has_spawn ? extra->cue == maker->cue
                           : is_among(battle, extra, who_of_cue(cue), cue->count)) ||
           (cue->has_when && !name_given(cue->when.team) &&
            is_among(battle, extra, who_of_condition(&cue->when), 1));
}

// Those who are not there when a player arrives are ghosts.
static void draw_units(const LevelMaker *maker, App *app, bool bare) {
    const Diorama *stage = &maker->stage;
    for (const Extra *one = stage->extras.items; one < stage->extras.items + stage->extras.count;
         one++) {
        Standing standing = one->standing;
        if (one->number < 0) standing.tint = TINT_LATER;
        if (one->number >= 0 || !bare) staging_draw_unit(stage->assets, &app->list, &standing);
        bool ringed = is_ringed(maker, one);
        if (bare || (!ringed && one->number >= 0)) continue;
        Vec3 color = ringed ? GOLD : view_palette_color(app->list.palette, standing.team);
        float radius = unit_def_radius(stage->assets->kinds.items[standing.kind].def);
        staging_draw_ring(&app->list, standing.position, radius + 0.2f, 0.1f, rgba(color, 0.9f));
    }
}

// It follows the ground, where a level ring would sink into a hill.
static void paint_ring(const Diorama *stage, DrawList *list, Vec2 at, float radius, Rgba color) {
    for (int i = 0; i < RING_SIDES; i++) {
        Vec2 arm = glms_vec2_rotate((Vec2){{radius, 0}}, 2 * PI * (float)i / RING_SIDES);
        staging_draw_stripe(stage->assets, list, glms_vec2_add(at, arm),
                            glms_vec2_add(at, glms_vec2_rotate(arm, 2 * PI / RING_SIDES)), 0.22f,
                            color);
    }
}

static void paint_box(const Diorama *stage, DrawList *list, Vec2 at, Vec2 size, Rgba color) {
    staging_draw_zone(stage->assets, list, glms_vec2_muladds(size, -0.5f, at),
                      glms_vec2_muladds(size, 0.5f, at), color);
}

static const Order *errand_of(const CueDef *cue) {
    const Order *order = cue->has_spawn ? &cue->spawn.order : cue->has_order ? &cue->order : NULL;
    return order && order->kind == ORDER_MOVE_TO ? order : NULL;
}

static void draw_cue(const Diorama *stage, DrawList *list, const CueDef *cue, bool open) {
    Vec3 color = open ? GOLD : RGB(0xffffff);
    const RegionDef *region = cue->has_when && cue->when.has_enters ? &cue->when.enters : NULL;
    if (region && region->size.x > 0)
        paint_box(stage, list, region->at, region->size, rgba(color, 0.35f));
    else if (region)
        paint_ring(stage, list, region->at, region->radius, rgba(color, 0.9f));
    const Order *errand = errand_of(cue);
    if (errand) paint_ring(stage, list, errand->move_to, GOAL_RADIUS_M, rgba(color, 0.9f));
    if (errand && cue->has_spawn)
        staging_draw_stripe(stage->assets, list, cue->spawn.at, errand->move_to, 0.1f,
                            rgba(color, 0.8f));
}

static void draw_goals(const LevelMaker *maker, App *app) {
    const Diorama *stage = &maker->stage;
    const BattleDef *battle = &maker->page->sheet.battle;
    for (int team = 0; team < battle_def_sides(battle); team++) {
        const ObjectiveDef *objective = &battle->teams.items[team].objective;
        if (objective->kind == OBJECTIVE_HOLD)
            paint_ring(stage, &app->list, objective->at, objective->radius,
                       rgba(view_palette_color(app->list.palette, team), 0.9f));
        if (objective->kind != OBJECTIVE_KILL_UNIT) continue;
        const Standing *quarry = &stage->extras.items[objective->unit].standing;
        marks_quarry(
            &app->list,
            v3_mad(quarry->position, V3_UP, stage->assets->kinds.items[quarry->kind].height), team,
            app->ui.seconds);
    }
}

void stage_draw(Screen *screen, App *app) {
    const LevelMaker *maker = (LevelMaker *)screen;
    const Diorama *stage = &maker->stage;
    const BattleDef *battle = &maker->page->sheet.battle;
    DrawList *list = &app->list;
    app_begin_scene(app, rig_camera(&stage->rig, stage->assets));
    list->focus = stage->rig.now.distance;
    view_draw_map(stage->view, list, app->ui.seconds);
    bool bare = app_is_bare(app);
    draw_things(maker, app, bare);
    draw_units(maker, app, bare);
    if (bare) return;
    if (stage->map->zones.count)
        paint_box(stage, list, stage->map->zones.items->at, stage->map->zones.items->size,
                  rgba(view_palette_color(list->palette, CAMPAIGN_PLAYER), 0.18f));
    draw_goals(maker, app);
    for (int i = 0; i < mini(battle->script.count, MOST_MARKED_CUES); i++)
        draw_cue(stage, list, &battle->script.items[i],
                 &battle->script.items[i] == open_cue(maker));
    const Picking *picking = &maker->picking;
    if (picking->quest == QUEST_PLACE && picking->over)
        paint_ring(stage, list, (Vec2){{picking->at.x, picking->at.y}}, GOAL_RADIUS_M,
                   rgba(GOLD, 1));
}

static Vec3 over_ground(const Diorama *stage, Vec2 at, float height) {
    return v3(at.x, at.y, fmaxf(map_ground(stage->map, at.x, at.y), 0) + height);
}

// The places that a cue's number stands over. Returns how many.
static int places_of(const LevelMaker *maker, const CueDef *cue, Vec3 places[4]) {
    const Diorama *stage = &maker->stage;
    int count = 0;
    if (cue->has_spawn) places[count++] = over_ground(stage, cue->spawn.at, BADGE_HEIGHT_M);
    if (errand_of(cue)) places[count++] = over_ground(stage, errand_of(cue)->move_to, 0);
    if (cue->has_when && cue->when.has_enters)
        places[count++] = over_ground(stage, cue->when.enters.at, 0);
    bool of_things = cue_acts_on_things(cue) || name_given(cue->when.broken);
    for (int i = 0; of_things && i < stage->things.count; i++) {
        if (!is_about(cue, battle_def_thing(&maker->page->sheet.battle, i))) continue;
        const ThingAsset *thing = &stage->things.items[i];
        places[count++] = v3_mad(thing->pose.position, V3_UP, thing->size.z / 2);
        break;
    }
    return count;
}

static void run_badge(LevelMaker *maker, Ui *ui, Rect box, int index) {
    bool open = maker->tab == MAKER_CUES && index == maker->cue;
    canvas_disc(ui->canvas, rect_center(box), BADGE / 2, open ? UI_INK : UI_PAPER);
    canvas_disc(ui->canvas, rect_center(box), BADGE / 2 - 2, open ? UI_GOLD : UI_INK);
    canvas_text(ui->canvas, rect_inset(box, -4, 0),
                (TextStyle){13, open ? UI_INK : UI_PAPER, ALIGN_CENTER, .bold = true},
                ui_format(ui, "%d", index + 1));
    if (maker->picking.quest || *maker->fault) return;
    const Sheet *sheet = &maker->page->sheet;
    const CueDef *cue = &sheet->battle.script.items[index];
    if (ui_hovered(ui, box))
        ui_tip(ui, box,
               ui_format(ui, "%s: %s", wait_words(sheet, cue, &ui->arena),
                         deed_words(sheet, cue, &ui->arena)));
    if (!ui_hotspot(ui, box, ui_format(ui, "Mark %d", index + 1))) return;
    maker->tab = MAKER_CUES;
    maker->cue = index;
    maker->all_fields = false;
    maker->seeking_cue = true;
}

void stage_badges(LevelMaker *maker, App *app, Rect room) {
    Ui *ui = &app->ui;
    const BattleDef *battle = &maker->page->sheet.battle;
    Camera camera = rig_camera(&maker->stage.rig, maker->stage.assets);
    for (int i = 0; i < mini(battle->script.count, MOST_MARKED_CUES); i++) {
        Vec3 places[4];
        Vec2 at;
        for (int k = places_of(maker, &battle->script.items[i], places) - 1; k >= 0; k--)
            if (camera_project(&camera, (Vec2){{ui->screen.w, ui->screen.h}}, places[k], &at) &&
                rect_has(room, at))
                run_badge(maker, ui, (Rect){at.x - BADGE / 2, at.y - BADGE, BADGE, BADGE}, i);
    }
}
