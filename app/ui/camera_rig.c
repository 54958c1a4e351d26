#include "app/ui/camera_rig.h"

static const float LOOK_RADIANS_PER_POINT = 0.0045f, PITCH_LIMIT = DEGREES(87);
static const float NEAREST_M = 2, FARTHEST_M = 500, ZOOM_PER_NOTCH = 0.86f;
static const float LEAST_SPEED = 6, SPEED_PER_DISTANCE = 0.8f, SHIFT_FACTOR = 3; // m/s, 1/s
static const float CLEARANCE_M = 0.4f, BEYOND_MAP_M = 20, FRAME_MARGIN_M = 1.5f;
static const float FRAME_FILL = 0.8f; // of the picture, leaving its edges to the interface

CameraRig rig_default(void) {
    Orbit orbit = {v3(0, 0, 0), PI / 2, DEGREES(-23), 19, RIG_FOV};
    return (CameraRig){orbit, orbit};
}

void rig_look(CameraRig *rig, Vec2 motion) {
    rig->now.yaw = rig->goal.yaw -= motion.x * LOOK_RADIANS_PER_POINT;
    rig->now.pitch = rig->goal.pitch =
        clampf(rig->goal.pitch - motion.y * LOOK_RADIANS_PER_POINT, -PITCH_LIMIT, PITCH_LIMIT);
}

bool rig_steer(CameraRig *rig, const Ui *ui, const Keys *keys, float seconds) {
    const Input *input = ui->input;
    Orbit *goal = &rig->goal;
    Vec2 look =
        input_look(input, !ui->press_covered && input_dragging(input, BUTTON_RIGHT), seconds);
    if (glms_vec2_norm(look) > 0) rig_look(rig, look);
    Vec3 step = v3(keys_axis(keys, input, ACTION_FORWARD, ACTION_BACK) - input->stick_move.y,
                   keys_axis(keys, input, ACTION_LEFT, ACTION_RIGHT) - input->stick_move.x,
                   keys_axis(keys, input, ACTION_UP, ACTION_DOWN) / 2);
    float speed = maxf(LEAST_SPEED, goal->distance * SPEED_PER_DISTANCE);
    step =
        v3_scale(step, ui->focus ? 0 : speed * seconds * (input_shift(input) ? SHIFT_FACTOR : 1));
    if (!ui->press_covered && input->buttons[BUTTON_MIDDLE].down)
        step = v3_mad(step, v3(input->motion.y, input->motion.x, 0), goal->distance / ui->screen.h);
    goal->focus = v3_add(goal->focus, quat_rotate(quat_from_yaw(goal->yaw), step));
    float notches = ui->covered ? 0 : input->wheel;
    goal->distance = clampf(goal->distance * powf(ZOOM_PER_NOTCH, notches), NEAREST_M, FARTHEST_M);
    return notches != 0 || v3_length(step) > 0;
}

// Scales the part of `point` that lies across `forward`.
static Vec3 spread(Vec3 point, Vec3 forward, float factor) {
    return v3_lerp(v3_scale(forward, v3_dot(point, forward)), point, factor);
}

void rig_frame(CameraRig *rig, Vec3 *points, int count, float aspect, float nearest) {
    if (!count) return;
    Orbit *goal = &rig->goal;
    Vec3 middle = V3_ZERO,
         forward = camera_forward(&(Camera){.yaw = goal->yaw, .pitch = goal->pitch});
    // camera_fit has a narrower lens, and so is given a world that is narrower by as much.
    float narrowing = tanf(CAMERA_FOV / 2) / tanf(goal->fov / 2) / FRAME_FILL;
    for (int i = 0; i < count; i++) {
        middle = v3_mad(middle, points[i], 1 / (float)count);
        points[i] = spread(points[i], forward, narrowing);
    }
    Camera camera = camera_fit(points, count, FRAME_MARGIN_M, goal->yaw, goal->pitch, aspect);
    Vec3 eye = spread(camera.position, forward, 1 / narrowing);
    float distance = v3_dot(v3_sub(middle, eye), forward);
    goal->focus = v3_mad(eye, forward, distance);
    goal->distance = clampf(distance, nearest, FARTHEST_M);
}

void rig_ease(CameraRig *rig, const Assets *assets, float rate, float seconds) {
    Orbit *now = &rig->now, *goal = &rig->goal;
    Vec2 reach = glms_vec2_adds(glms_vec2_scale(assets->map.size, 0.5f), BEYOND_MAP_M);
    goal->focus =
        v3(clampf(goal->focus.x, -reach.x, reach.x), clampf(goal->focus.y, -reach.y, reach.y),
           clampf(goal->focus.z, -BEYOND_MAP_M, FARTHEST_M));
    float share = 1 - expf(-rate * seconds);
    now->focus = v3_lerp(now->focus, goal->focus, share);
    now->yaw += angle_wrap(goal->yaw - now->yaw) * share;
    now->pitch = lerpf(now->pitch, goal->pitch, share);
    now->distance = lerpf(now->distance, goal->distance, share);
    now->fov = lerpf(now->fov, goal->fov, share);
}

Camera rig_camera(const CameraRig *rig, const Assets *assets) {
    Camera camera = camera_of_orbit(rig->now);
    // fmaxf ignores the NAN of the void.
    float floor = assets_ground(assets, camera.position.x, camera.position.y) + CLEARANCE_M;
    camera.position.z = fmaxf(camera.position.z, floor);
    return camera;
}
