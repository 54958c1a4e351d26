// The teams' plates, on both sides of the Fight button.
#include "app/place/screen.h"

enum { MOST_IN_A_ROW = 4 };

static const float WIDTH = 204, LOW_HEIGHT = 44, GAP = 4;
static const float CORNER_ROOM = 168; // for the buttons in the top corners

static const char *cost_text(Ui *ui, const Layout *layout, int team, ArmyTotals totals) {
    int budget = layout->plan.battle.budget;
    if (!budget || (layout->only_team >= 0 && team != layout->only_team))
        return ui_format(ui, "%d", totals.cost);
    return ui_format(ui, "%d / %d", totals.spent, budget);
}

static void team_plate(Place *place, App *app, int team, Rect box) {
    Ui *ui = &app->ui;
    Layout *layout = place->layout;
    const char *name = layout->plan.teams[team].name;
    ArmyTotals totals = layout_totals(layout, team);
    bool own = layout->only_team < 0 || team == layout->only_team;
    bool choosable = !layout->plan.line && layout->only_team < 0;
    bool small = box.w < WIDTH || box.h <= LOW_HEIGHT;
    ui_slab(ui, box, small ? 11 : 14, choosable && team == place_team(place) ? UI_GOLD : UI_PAPER);
    if (ui_hotspot(ui, box, name) && choosable) place->team = team;
    Rect room = rect_inset(box, small ? 4 : 6, small ? 4 : 6);
    Rect badge = rect_cut_left(&room, small ? 30 : 48, small ? 4 : UI_GAP);
    ui_slab(ui, badge, small ? 8 : 10, team_color(ui, team));
    float digits = totals.units > 999 ? 13.0f : totals.units > 99 && small ? 17.0f : 20.0f;
    canvas_text(ui->canvas, badge, UI_LOUD(digits * (small ? 0.7f : 1), .align = ALIGN_CENTER),
                ui_format(ui, "%d", totals.units));
    Rect head = rect_cut_top(&room, room.h * 0.55f, 0);
    if (own && !place_is_sealed(place) &&
        ui_button(ui, rect_cut_right(&head, small ? 22 : 28, 2), .icon = ICON_BIN,
                  .size = small ? 8 : 10, .name = ui_format(ui, "Clear %s", name),
                  .disabled = !totals.units) &&
        layout_clear_team(layout, team))
        sound_play(app->sound, SOUND_REMOVE);
    canvas_text(ui->canvas, head, UI_BOLD(small ? 12 : 15), name);
    ui_cost(ui, room, small ? 10 : 13, cost_text(ui, layout, team, totals));
}

float place_plates(Place *place, App *app, Rect fight) {
    const Plan *plan = &place->layout->plan;
    int count = plan->team_count, flank = count > 2 ? MOST_IN_A_ROW / 2 : 1;
    float width = minf((fight.x - UI_GAP - CORNER_ROOM + GAP) / (float)flank - GAP, WIDTH);
    float height = count > MOST_IN_A_ROW ? LOW_HEIGHT : fight.h, bottom = 0;
    for (int team = 0; team < count; team++) {
        int slot = count > 2 ? team : team != plan->left_team;
        int row = slot / (2 * flank), column = slot % (2 * flank) - flank;
        float x = (column < 0 ? fight.x - UI_GAP + GAP : fight.x + fight.w + UI_GAP) +
                  (float)column * (width + GAP);
        Rect box = {x, fight.y + (float)row * (height + GAP), width, height};
        if (place->level.turn && team != place->level.turn->team)
            place_rival_plate(place, &app->ui, box);
        else
            team_plate(place, app, team, box);
        bottom = box.y + box.h;
    }
    return bottom;
}
