// Cameras that show a whole battle.
#include "view/view.h"

static const float SIDE_YAW = DEGREES(60), SIDE_PITCH = DEGREES(-20), PLANAR_PITCH = DEGREES(-8);
static const float FAR_PITCH = DEGREES(-34), STEEPER_FROM_M = 45, STEEPEST_M = 110;
static const float MARGIN_M = 1.2f, EMPTY_DISTANCE_M = 30;

Camera view_frame_from(const Assets *assets, Moment moment, Camera camera, float aspect,
                       Vec3 *middle) {
    ARRAY(Vec3) points = {0};
    // With nobody alive it shows the dead, and with nobody at all the middle of the map.
    for (int dead = 0; dead < 2 && !points.count; dead++)
        for (int unit = 0; unit < moment.to->units.count; unit++) {
            const SnapshotUnit *seen = &moment.to->units.items[unit];
            if (seen->removed || !(seen->alive || dead)) continue;
            const KindAsset *kind = &assets->kinds.items[seen->kind];
            Vec3 torso = moment_pose(moment, unit, kind->torso).position;
            array_push(&points, v3_mad(torso, V3_UP, 0.4f * kind->height));
            array_push(&points, v3_mad(torso, V3_UP, -0.7f * kind->height));
        }
    *middle = V3_ZERO;
    for (int i = 0; i < points.count; i++)
        *middle = v3_mad(*middle, points.items[i], 1 / (float)points.count);
    camera = points.count ? camera_refit(camera, points.items, points.count, MARGIN_M, aspect)
                          : camera_orbit(V3_ZERO, camera.yaw, camera.pitch, EMPTY_DISTANCE_M);
    array_free(&points);
    return camera;
}

float view_pitch_at(float near_pitch, float distance) {
    float far = (distance - STEEPER_FROM_M) / (STEEPEST_M - STEEPER_FROM_M);
    return lerpf(near_pitch, FAR_PITCH, clampf(far, 0, 1));
}

Camera view_frame_battle(const Assets *assets, Moment moment, float aspect) {
    Camera camera = {.yaw = assets->map.planar ? PI / 2 : SIDE_YAW,
                     .pitch = assets->map.planar ? PLANAR_PITCH : SIDE_PITCH,
                     .fov = CAMERA_FOV};
    Vec3 middle;
    camera = view_frame_from(assets, moment, camera, aspect, &middle);
    if (assets->map.planar) return camera;
    camera.pitch = view_pitch_at(SIDE_PITCH, v3_distance(camera.position, middle));
    return view_frame_from(assets, moment, camera, aspect, &middle);
}
