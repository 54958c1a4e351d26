#include "cli/render/camera.h"

// A followed unit is seen from its right, a little ahead, so that it faces the picture's right.
static const float FOLLOW_BEARING = DEGREES(112), FOLLOW_PITCH = DEGREES(-12);
static const float FOLLOW_DISTANCE = 2.5f; // times its size
static const float FOLLOW_LAG_S = 0.15f, FRAME_LAG_S = 1.2f;
static const float CLEARANCE_M = 0.4f; // above the terrain

static float chosen(float wanted, float otherwise) {
    return isnan(wanted) ? otherwise : wanted;
}

static Camera follow(Tripod *tripod, const Assets *assets, Moment moment) {
    const SnapshotUnit *unit = &moment.to->units.items[tripod->follow];
    const KindAsset *kind = &assets->kinds.items[unit->kind];
    Pose torso = moment_pose(moment, tripod->follow, kind->torso);
    float facing = v3_yaw(quat_rotate(torso.rotation, V3_X));
    tripod->yaw = chosen(tripod->yaw, assets->map.planar ? PI / 2 : facing + FOLLOW_BEARING);
    if (!unit->removed) {
        // It keeps to the height of a standing unit's middle, so that a fall reads as one.
        float ground = assets_ground(assets, torso.position.x, torso.position.y);
        float middle = torso.position.z - 0.15f * kind->height;
        tripod->aim = torso.position;
        tripod->aim.z =
            middle > ground - kind->height ? maxf(middle, ground + 0.5f * kind->height) : middle;
    }
    float size = maxf(kind->height, 2 * kind->radius) / minf(tripod->aspect, 1);
    return camera_orbit(tripod->aim, tripod->yaw, chosen(tripod->pitch, FOLLOW_PITCH),
                        chosen(tripod->distance, FOLLOW_DISTANCE * size));
}

static Camera frame(const Tripod *tripod, const Assets *assets, Moment moment) {
    Camera camera = view_frame_battle(assets, moment, tripod->aspect);
    camera.yaw = chosen(tripod->yaw, camera.yaw);
    camera.pitch = chosen(tripod->pitch, camera.pitch);
    camera.fov = chosen(tripod->fov, camera.fov);
    Vec3 middle;
    camera = view_frame_from(assets, moment, camera, tripod->aspect, &middle);
    if (isnan(tripod->distance)) return camera;
    return camera_orbit(middle, camera.yaw, camera.pitch, tripod->distance);
}

Camera tripod_shoot(Tripod *tripod, const Assets *assets, Moment moment, float elapsed) {
    bool following = tripod->follow != NO_OWNER;
    Camera camera = following ? follow(tripod, assets, moment) : frame(tripod, assets, moment);
    camera.fov = chosen(tripod->fov, camera.fov);
    float kept = tripod->rolling ? expf(-elapsed / (following ? FOLLOW_LAG_S : FRAME_LAG_S)) : 0;
    camera.position = v3_lerp(camera.position, tripod->position, kept);
    float floor = assets_ground(assets, camera.position.x, camera.position.y) + CLEARANCE_M;
    if (camera.position.z < floor) camera.position.z = floor;
    tripod->position = camera.position;
    tripod->rolling = true;
    return camera;
}
