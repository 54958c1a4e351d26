#include "view/director/shake.h"

static const float FADE_SECONDS = 0.22f, MOST_FOVS = 0.035f;
static const float FULL_IMPULSE = 900, LEAST_IMPULSE = 120; // N·s
static const float FELT_M = 9, BLAST_RADII = 3;             // within which each is felt in full

static float strength_at(const Shake *shake, float seconds) {
    float age = seconds - shake->seconds;
    return age < -TICK_SECONDS ? 0 : shake->strength * expf(-maxf(age, 0) / FADE_SECONDS);
}

void shake_observe(Shake *shake, const Snapshot *snapshot, Vec3 eye) {
    if (snapshot->tick == shake->tick) return;
    float seconds = (float)snapshot->tick * TICK_SECONDS, strength = strength_at(shake, seconds);
    for (int i = 0; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        bool blast = event->type == EVENT_BLAST;
        float impulse = event->type == EVENT_HIT ? event->figures.impulse : 0;
        float jolt = blast ? 1 : clampf((impulse - LEAST_IMPULSE) / FULL_IMPULSE, 0, 0.7f);
        float reach = blast ? BLAST_RADII * event->size : FELT_M;
        float near = reach / maxf(v3_distance(eye, event->point), maxf(reach, 0.1f));
        strength = maxf(strength, jolt * near * near);
    }
    *shake = (Shake){strength, seconds, snapshot->tick};
}

Camera shake_camera(const Shake *shake, Camera camera, float seconds, float scale) {
    float swing = scale * strength_at(shake, seconds) * MOST_FOVS * camera.fov;
    camera.yaw += 0.6f * swing * sinf(47 * seconds);
    camera.pitch += swing * sinf(61 * seconds + 1);
    return camera;
}
