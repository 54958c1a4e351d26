#include "cli/render/camera.h"

// A followed unit is seen from its right, a little ahead, so that it faces the picture's right.
static const float FOLLOW_BEARING = DEGREES(112), FOLLOW_PITCH = DEGREES(-12);
static const float FOLLOW_DISTANCE = 2.5f; // times its size
static const float FOLLOW_LAG_S = 0.15f, FRAME_LAG_S = 1.2f;
static const float CLEARANCE_M = 0.4f; // above the terrain

static float chosen(float wanted, float otherwise) {
    return isnan(wanted) ? otherwise : wanted;
}

static Camera follow(Director *director, const Assets *assets, Moment moment) {
    const SnapshotUnit *unit = &moment.to->units.items[director->follow];
    const KindAsset *kind = &assets->kinds.items[unit->kind];
    Pose torso = moment_pose(moment, director->follow, kind->torso);
    float facing = v3_yaw(quat_rotate(torso.rotation, V3_X));
    director->yaw = chosen(director->yaw, assets->map.planar ? PI / 2 : facing + FOLLOW_BEARING);
    if (!unit->removed) {
        // It keeps to the height of a standing unit's middle, so that a fall reads as one.
        float ground = assets_ground(assets, torso.position.x, torso.position.y);
        float middle = torso.position.z - 0.15f * kind->height;
        director->aim = torso.position;
        director->aim.z =
            middle > ground - kind->height ? maxf(middle, ground + 0.5f * kind->height) : middle;
    }
    float size = maxf(kind->height, 2 * kind->radius) / minf(director->aspect, 1);
    return camera_orbit(director->aim, director->yaw, chosen(director->pitch, FOLLOW_PITCH),
                        chosen(director->distance, FOLLOW_DISTANCE * size));
}

static Camera frame(const Director *director, const Assets *assets, Moment moment) {
    Camera camera = view_frame_battle(assets, moment, director->aspect);
    camera.yaw = chosen(director->yaw, camera.yaw);
    camera.pitch = chosen(director->pitch, camera.pitch);
    Vec3 middle;
    camera = view_frame_from(assets, moment, camera, director->aspect, &middle);
    if (isnan(director->distance)) return camera;
    return camera_orbit(middle, camera.yaw, camera.pitch, director->distance);
}

Camera director_shoot(Director *director, const Assets *assets, Moment moment, float elapsed) {
    bool following = director->follow != NO_OWNER;
    Camera camera = following ? follow(director, assets, moment) : frame(director, assets, moment);
    float kept = director->rolling ? expf(-elapsed / (following ? FOLLOW_LAG_S : FRAME_LAG_S)) : 0;
    camera.position = v3_lerp(camera.position, director->position, kept);
    float floor = assets_ground(assets, camera.position.x, camera.position.y) + CLEARANCE_M;
    if (camera.position.z < floor) camera.position.z = floor;
    director->position = camera.position;
    director->rolling = true;
    return camera;
}
