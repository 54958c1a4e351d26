#include "app/ui/marks.h"

#include "view/staging.h"

void marks_hold(DrawList *list, const MapDef *map, const ObjectiveDef *objective, int team) {
    if (objective->kind != OBJECTIVE_HOLD) return;
    float ground = map_ground(map, objective->at.x, objective->at.y);
    Vec3 center = v3(objective->at.x, objective->at.y, isnan(ground) ? 0 : ground);
    staging_draw_ring(list, center, objective->radius, 0.25f,
                      rgba(view_palette_color(list->palette, team), 0.9f));
}

void marks_quarry(DrawList *list, Vec3 head, int team, float seconds) {
    Pose pose = {v3_mad(head, V3_UP, 1.2f + 0.12f * sinf(5 * seconds)), quat_axis_angle(V3_X, PI)};
    draw_shape(list, PIECE_CONE, pose, v3(0.3f, 0.3f, 0.35f),
               rgba(view_palette_color(list->palette, team), 1), FINISH_GLOW);
}
