// The player's camera: it circles a point that the keys move, and eases toward where it is sent.
#pragma once

#include "app/ui/keys.h"
#include "app/ui/ui.h"
#include "render/camera.h"
#include "sim/snapshot/assets.h"

typedef struct CameraRig {
    Orbit now, goal;
} CameraRig;

// A rig that looks along +y at the origin, so that -x is on the left.
CameraRig rig_default(void);

// Follows the keys, and the mouse where the interface leaves it free; call it after the widgets.
// Returns whether the player moved the focus or zoomed.
bool rig_steer(CameraRig *rig, const Ui *ui, const Keys *keys, float seconds);

// Turns by the points of input_look.
void rig_look(CameraRig *rig, Vec2 motion);

// Sends it where all the points are in sight, no closer than `nearest` metres. It spoils them.
void rig_frame(CameraRig *rig, Vec3 *points, int count, float aspect, float nearest);

// Closes `rate` e-folds a second of the gap to its goal, which it keeps over the map.
void rig_ease(CameraRig *rig, const Assets *assets, float rate, float seconds);

// The camera, kept above the ground.
Camera rig_camera(const CameraRig *rig, const Assets *assets);

#define RIG_BRISK 12.0f     // a rate that follows the hand
#define RIG_GENTLE 1.2f     // one that drifts
#define RIG_FOV DEGREES(58) // wide enough to keep the horizon in sight
