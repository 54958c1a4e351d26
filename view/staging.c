#include "view/staging.h"

#include "view/figure.h"
#include "view/pose_lanes.h"

enum {
    LEAST_RING_SEGMENTS = 6,
    MOST_RING_SEGMENTS = 40,
    MOST_STRIPE_STEPS = 400,
    MOST_ZONE_STEPS = 64
};

static const float PAINT_LIFT_M = 0.04f, PAINT_STEP_M = 1, RING_ERROR_PIXELS = 0.3f;
static const float PORTRAIT_YAW = DEGREES(180 + 28), PORTRAIT_PITCH = DEGREES(-8);
static const float PORTRAIT_FOV = DEGREES(22);
static const float BUST_SHARE = 0.36f; // of a unit's height, from the top

void staging_draw_unit(const Assets *assets, DrawList *list, const Standing *standing) {
    Span figures = assets->kinds.items[standing->kind].figures;
    Pose place = {standing->position, quat_from_yaw(standing->facing)};
    for (int i = 0; i < figures.count; i++) {
        FigureAsset source = assets->figures.items[figures.first + i];
        const KindAsset *kind = &assets->kinds.items[source.kind];
        const Pose *rest = assets->poses.items + source.first_pose;
        float zoom =
            draw_list_zoom(list, pose_point(place, rest[kind->torso].position), figure_reach(kind));
        if (zoom == 0) continue;
        Pose poses[ASSET_MAX_BODIES];
        for (int body = 0; body < kind->body_count; body++)
            pose_lanes_mul(&poses[body], &place, &rest[body]);
        Figure figure = {.kind = kind,
                         .poses = poses,
                         .team = standing->team,
                         .tint = standing->tint,
                         .pupils = {{{0.45f, -0.25f}}, {{-0.1f, 0.2f}}}};
        figure_draw(assets, list, &figure, zoom);
    }
}

typedef ARRAY(Vec3) Points;

static void add_corners(Points *points, Pose pose, Vec3 half, float floor) {
    for (int i = 0; i < 8; i++) {
        Vec3 sign = v3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1);
        Vec3 corner = pose_point(pose, glms_vec3_mul(half, sign));
        if (corner.z >= floor) array_push(points, corner);
    }
}

// The corners of a figure's pieces, or for a bust those of its head and chest.
static void add_outline(Points *points, const Assets *assets, FigureAsset figure, bool whole) {
    const KindAsset *kind = &assets->kinds.items[figure.kind];
    const Pose *poses = assets->poses.items + figure.first_pose;
    float floor = whole ? -INFINITY : poses[kind->head].position.z - BUST_SHARE * kind->height;
    for (int i = 0; i < kind->pieces.count; i++) {
        const PieceAsset *piece = &assets->pieces.items[kind->pieces.first + i];
        if (whole || piece->body == kind->head || piece->body == kind->torso)
            add_corners(points, pose_mul(poses[piece->body], piece->pose), piece->half, floor);
    }
}

Camera staging_portrait_camera(const Assets *assets, int kind, bool whole, float aspect) {
    Span figures = assets->kinds.items[kind].figures;
    whole |= !figure_has_head(assets, &assets->kinds.items[kind]);
    Points points = {0};
    array_push(
        &points,
        assets->poses
            .items[assets->figures.items[figures.first].first_pose + assets->kinds.items[kind].head]
            .position);
    for (int i = 0; i < (whole ? figures.count : 1); i++)
        add_outline(&points, assets, assets->figures.items[figures.first + i], whole);
    Camera camera = {.yaw = PORTRAIT_YAW, .pitch = PORTRAIT_PITCH, .fov = PORTRAIT_FOV};
    camera = camera_refit(camera, points.items, points.count, 0.02f, aspect);
    array_free(&points);
    return camera;
}

void staging_draw_ring(DrawList *list, Vec3 center, float radius, float width, Rgba color) {
    float zoom = draw_list_zoom(list, center, radius + width);
    if (zoom == 0) return;
    // A chord strays from its arc by radius × (π / segments)² / 2.
    float needed = PI * sqrtf(maxf(radius + width, 0) * zoom / (2 * RING_ERROR_PIXELS));
    int segments = (int)clampf(ceilf(needed), LEAST_RING_SEGMENTS, MOST_RING_SEGMENTS);
    // Part of a ring may be much nearer than its centre.
    if (v3_distance(center, list->camera.position) < 4 * radius) segments = MOST_RING_SEGMENTS;
    Vec3 step = v3_from_yaw(2 * PI / (float)segments);
    center.z += PAINT_LIFT_M;
    float inner = maxf(radius - width / 2, 0), outer = radius + width / 2;
    Vec3 from = V3_X;
    for (int i = 1; i <= segments; i++) {
        Vec3 to = i == segments
                      ? V3_X
                      : v3(from.x * step.x - from.y * step.y, from.x * step.y + from.y * step.x, 0);
        draw_quad(&list->sheets, (Vertex){v3_mad(center, from, inner), color},
                  (Vertex){v3_mad(center, from, outer), color},
                  (Vertex){v3_mad(center, to, outer), color},
                  (Vertex){v3_mad(center, to, inner), color});
        from = to;
    }
}

// Paints the parallelogram that two sides span from a corner, in steps that follow the terrain.
static void paint(const Assets *assets, DrawList *list, Vec3 corner, Vec3 along, Vec3 across,
                  int most, Rgba color) {
    int columns = clampi((int)(v3_length(along) / PAINT_STEP_M), 1, most);
    int rows = clampi((int)(v3_length(across) / PAINT_STEP_M), 1, most);
    along = v3_scale(along, 1 / (float)columns);
    across = v3_scale(across, 1 / (float)rows);
    for (int cell = 0; cell < columns * rows; cell++) {
        Vertex corners[4];
        bool grounded = true;
        for (int i = 0; i < 4; i++) {
            int column = cell % columns + (i == 1 || i == 2), row = cell / columns + (i >= 2);
            Vec3 at = v3_mad(v3_mad(corner, along, (float)column), across, (float)row);
            at.z = assets_ground(assets, at.x, at.y);
            grounded &= !isnan(at.z);
            // Depth is coarser far away, where paint must float higher to stay on top.
            at.z += PAINT_LIFT_M + 0.001f * v3_distance(at, list->camera.position);
            corners[i] = (Vertex){at, color};
        }
        if (grounded) draw_quad(&list->sheets, corners[0], corners[1], corners[2], corners[3]);
    }
}

void staging_draw_stripe(const Assets *assets, DrawList *list, Vec2 from, Vec2 to, float width,
                         Rgba color) {
    Vec3 along = v3(to.x - from.x, to.y - from.y, 0);
    Vec3 across = v3_scale(v3_unit_or(v3_cross(V3_UP, along), V3_Y), width);
    paint(assets, list, v3_mad(v3(from.x, from.y, 0), across, -0.5f), along, across,
          MOST_STRIPE_STEPS, color);
}

void staging_draw_zone(const Assets *assets, DrawList *list, Vec2 low, Vec2 high, Rgba color) {
    paint(assets, list, v3(low.x, low.y, 0), v3(high.x - low.x, 0, 0), v3(0, high.y - low.y, 0),
          MOST_ZONE_STEPS, color);
}
