// A perspective camera. Pixels count from the top left of a picture of `size`.
#pragma once

#include "base/vec.h"

#define CAMERA_FOV DEGREES(45)

typedef struct Camera {
    Vec3 position;
    float yaw;   // from +x toward +y
    float pitch; // up from level
    float fov;   // from the picture's bottom to its top
} Camera;

// A camera by what it looks at.
typedef struct Orbit {
    Vec3 focus;
    float yaw, pitch, distance, fov;
} Orbit;

typedef struct Ray {
    Vec3 origin, direction; // the direction is 1 long
} Ray;

// A camera `distance` from `target` that looks at it along `yaw` and `pitch`.
Camera camera_orbit(Vec3 target, float yaw, float pitch, float distance);

Camera camera_of_orbit(Orbit orbit);

// A camera along `yaw` and `pitch` that is as close as it can be with all the points in sight,
// each with `margin` metres around it. `aspect` is width over height.
Camera camera_fit(const Vec3 *points, int count, float margin, float yaw, float pitch,
                  float aspect);

// The same, keeping the direction and the field of view of `camera`.
Camera camera_refit(Camera camera, const Vec3 *points, int count, float margin, float aspect);

Vec3 camera_forward(const Camera *camera);
Vec3 camera_right(const Camera *camera);
Vec3 camera_up(const Camera *camera);

// The ray through a pixel.
Ray camera_ray(const Camera *camera, Vec2 size, Vec2 pixel);

// The pixel at which a point is seen; false if it is behind the camera.
bool camera_project(const Camera *camera, Vec2 size, Vec3 point, Vec2 *pixel);

// From the world to GL's clip space.
mat4s camera_matrix(const Camera *camera, float aspect);
