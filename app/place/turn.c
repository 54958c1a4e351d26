// What differs when the placing screen is one player's turn in a match.
#include "app/place/screen.h"

static const Vec2 FRONT_M = {{18, 12}}; // of the player's ground, that the camera starts on
static const float BEYOND_M = 3;        // of it lie past the edge, to keep that clear of the panels
static const float BORDER_M = 0.16f;

bool place_is_sealed(const Place *place) {
    return place->level.turn && place->level.turn->sealed;
}

bool place_is_secret(const Place *place) {
    return place->level.turn && place->level.turn->secret;
}

void place_ready(Place *place, App *app) {
    const Turn *turn = place->level.turn;
    if (turn->sealed) return;
    if (!layout_has_army(place->layout, turn->team)) {
        notices_say(&app->notices, "You have nobody yet. Click your ground to place a unit.");
        sound_play(app->sound, SOUND_REFUSE);
        return;
    }
    const Placeds *placed = &place->layout->plan.placed;
    PlacementDef *army = ARENA_NEW(&app->ui.arena, PlacementDef, placed->count);
    int count = 0;
    for (int i = 0; i < placed->count; i++)
        if (!placed->items[i].fixed) army[count++] = placed_block(&placed->items[i]);
    place_take_tool(place, TOOL_PAINT);
    place->ghosts.count = 0;
    turn->ready(place->level.context, app, army, count);
}

void place_front(const Place *place, Vec3 corners[PLACE_FRONT_CORNERS]) {
    Deployment ground = place->layout->ground;
    Vec2 size = glms_vec2_minv(ground.size, FRONT_M);
    float slack = (ground.size.x - size.x) / 2 + BEYOND_M;
    float middle = clampf(0, ground.at.x - slack, ground.at.x + slack);
    float height = fmaxf(map_ground(place->staged_map, middle, ground.at.y), 0);
    for (int i = 0; i < PLACE_FRONT_CORNERS; i++)
        corners[i] = v3(middle + size.x * (i & 1 ? 0.5f : -0.5f),
                        ground.at.y + size.y * (i & 2 ? 0.5f : -0.5f), height);
}

void place_draw_ground(const Place *place, DrawList *list) {
    Deployment ground = place->layout->ground;
    Vec2 low = glms_vec2_muladds(ground.size, -0.5f, ground.at);
    Vec2 high = glms_vec2_muladds(ground.size, 0.5f, ground.at);
    Vec3 color = view_palette_color(list->palette, place->layout->only_team);
    staging_draw_zone(place->assets, list, low, high, rgba(color, 0.08f));
    if (place->layout->plan.line) return;
    Vec2 corners[] = {low, {{high.x, low.y}}, high, {{low.x, high.y}}, low};
    for (int i = 1; i < COUNT_OF(corners); i++)
        staging_draw_stripe(place->assets, list, corners[i - 1], corners[i], BORDER_M,
                            rgba(color, 0.9f));
}

void place_rival_plate(const Place *place, Ui *ui, Rect box) {
    const Turn *turn = place->level.turn;
    ui_cover(ui, box);
    ui_slab(ui, box, 14, turn->rival_ready ? color_mix(UI_PAPER, UI_GREEN, 0.45f) : UI_PAPER);
    Rect room = rect_inset(box, 6, 6), badge = rect_cut_left(&room, 48, UI_GAP);
    ui_slab(ui, badge, 10, team_color(ui, 1 - turn->team));
    if (turn->rival_ready)
        icon_draw(ui->canvas, ICON_CHECK, rect_center(badge), 20, UI_WHITE);
    else
        canvas_text(ui->canvas, badge, UI_LOUD(20, .align = ALIGN_CENTER), "?");
    canvas_text(ui->canvas, rect_cut_top(&room, room.h * 0.55f, 0), UI_BOLD(15),
                turn->names[1 - turn->team]);
    canvas_text(ui->canvas, room, UI_PLAIN(13), turn->rival);
}
