#include "render/camera.h"

#include <cglm/struct/cam.h>
#include <cglm/struct/mat4.h>

static const float NEAR_M = 0.15f, FAR_M = 4000;

Vec3 camera_forward(const Camera *camera) {
    return v3_mad(v3(0, 0, sinf(camera->pitch)), v3_from_yaw(camera->yaw), cosf(camera->pitch));
}

Vec3 camera_right(const Camera *camera) {
    return v3_from_yaw(camera->yaw - PI / 2);
}

Vec3 camera_up(const Camera *camera) {
    return v3_cross(camera_right(camera), camera_forward(camera));
}

Camera camera_orbit(Vec3 target, float yaw, float pitch, float distance) {
    Camera camera = {.yaw = yaw, .pitch = pitch, .fov = CAMERA_FOV};
    camera.position = v3_mad(target, camera_forward(&camera), -distance);
    return camera;
}

Camera camera_of_orbit(Orbit orbit) {
    Camera camera = camera_orbit(orbit.focus, orbit.yaw, orbit.pitch, orbit.distance);
    camera.fov = orbit.fov;
    return camera;
}

// The two planes that bound the view along `axis` are pushed in until each touches a point. Gives
// where they cross, along `axis` and along `forward`.
static Vec2 fit_wedge(const Vec3 *points, int count, float margin, Vec3 axis, Vec3 forward,
                      float slope) {
    float low = INFINITY, high = -INFINITY;
    for (int i = 0; i < count; i++) {
        float across = v3_dot(points[i], axis), depth = v3_dot(points[i], forward);
        low = minf(low, across - margin + slope * depth);
        high = maxf(high, across + margin - slope * depth);
    }
    return (Vec2){{(low + high) / 2, (low - high) / (2 * slope)}};
}

Camera camera_fit(const Vec3 *points, int count, float margin, float yaw, float pitch,
                  float aspect) {
    Camera camera = {.yaw = yaw, .pitch = pitch, .fov = CAMERA_FOV};
    return camera_refit(camera, points, count, margin, aspect);
}

Camera camera_refit(Camera camera, const Vec3 *points, int count, float margin, float aspect) {
    Vec3 forward = camera_forward(&camera), right = camera_right(&camera), up = camera_up(&camera);
    float slope = tanf(camera.fov / 2);
    Vec2 wide = fit_wedge(points, count, margin, right, forward, slope * aspect);
    Vec2 tall = fit_wedge(points, count, margin, up, forward, slope);
    camera.position =
        v3_mad(v3_mad(v3_scale(right, wide.x), up, tall.x), forward, minf(wide.y, tall.y));
    return camera;
}

static float focal_pixels(const Camera *camera, Vec2 size) {
    return size.y / 2 / tanf(camera->fov / 2);
}

Ray camera_ray(const Camera *camera, Vec2 size, Vec2 pixel) {
    Vec3 direction = v3_scale(camera_forward(camera), focal_pixels(camera, size));
    direction = v3_mad(direction, camera_right(camera), pixel.x - size.x / 2);
    direction = v3_mad(direction, camera_up(camera), size.y / 2 - pixel.y);
    return (Ray){camera->position, v3_unit_or(direction, V3_X)};
}

bool camera_project(const Camera *camera, Vec2 size, Vec3 point, Vec2 *pixel) {
    Vec3 offset = v3_sub(point, camera->position);
    float depth = v3_dot(offset, camera_forward(camera));
    if (depth < NEAR_M) return false;
    float zoom = focal_pixels(camera, size) / depth;
    *pixel = (Vec2){{size.x / 2 + v3_dot(offset, camera_right(camera)) * zoom,
                     size.y / 2 - v3_dot(offset, camera_up(camera)) * zoom}};
    return true;
}

mat4s camera_matrix(const Camera *camera, float aspect) {
    return glms_mat4_mul(glms_perspective(camera->fov, aspect, NEAR_M, FAR_M),
                         glms_look(camera->position, camera_forward(camera), camera_up(camera)));
}
