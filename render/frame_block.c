#include "render/frame_block.h"

#include <cglm/struct/cam.h>
#include <cglm/struct/mat4.h>
#include <cglm/struct/vec4.h>

static const float HAZE_PER_M = 1 / 900.0f;
static const float SHADOW_LEAST_M = 4, SHADOW_MOST_M = 400; // from a cascade's centre to its edge
static const float SHADOW_DEPTH_M = 150;
static const float PATTERN_HEADROOM = 0.3f, PATTERN_LEAST = 0.4f;
static const float NO_WATER_M = -1e6f;

// Grows in steps, since shadows crawl whenever it changes.
static float shadow_radius(const DrawList *list, const Effort *effort) {
    float wanted = effort->cascades > 1 ? 0.8f * list->focus + 2 : 0.9f * list->focus + 9;
    return exp2f(ceilf(3 * log2f(clampf(wanted, SHADOW_LEAST_M, SHADOW_MOST_M))) / 3);
}

// Its centre moves by whole texels, so that shadows hold still under a moving camera.
static mat4s shadow_matrix(const DrawList *list, float radius, int pixels) {
    Vec3 center = v3_mad(list->camera.position, list->forward, list->focus);
    center = v3_mad(center, v3_flat(list->forward), maxf(0.7f * radius - list->focus, 0));
    mat4s turn = glms_look(V3_ZERO, v3_scale(TO_SUN, -1), V3_UP);
    Vec3 at = glms_mat4_mulv3(turn, center, 1);
    float texel = 2 * radius / (float)pixels, depth = SHADOW_DEPTH_M + radius;
    at = v3(roundf(at.x / texel) * texel, roundf(at.y / texel) * texel, at.z);
    at = v3_sub(at, glms_mat4_mulv3(turn, list->camera.position, 1));
    return glms_mat4_mul(glms_ortho(at.x - radius, at.x + radius, at.y - radius, at.y + radius,
                                    -at.z - depth, -at.z + depth),
                         turn);
}

// On snow the whole pattern would burn out.
static float pattern_strength(Vec3 turf) {
    return clampf((1 - turf.x) / PATTERN_HEADROOM, PATTERN_LEAST, 1);
}

static vec4s to_layer(const GroundLayer *layer) {
    if (!layer || !layer->pixels) return glms_vec4_zero();
    return (vec4s){{1 / layer->size.x, 1 / layer->size.y, -layer->corner.x / layer->size.x,
                    -layer->corner.y / layer->size.y}};
}

FrameBlock frame_block(const DrawList *list, const Effort *effort) {
    Camera camera = list->camera;
    camera.position = V3_ZERO;
    float aspect = (float)list->width / (float)list->height, tall = tanf(camera.fov / 2);
    float radius = shadow_radius(list, effort);
    FrameBlock block = {
        .to_clip = camera_matrix(&camera, aspect),
        .to_shadow = {shadow_matrix(list, radius, effort->shadow_pixels),
                      shadow_matrix(list, radius * CASCADE_RATIO, effort->shadow_pixels)},
        .eye = glms_vec4(list->camera.position, list->seconds),
        .sun = glms_vec4(TO_SUN, 2 * radius / (float)effort->shadow_pixels),
        .right = glms_vec4(v3_scale(camera_right(&camera), tall * aspect), 0),
        .up = glms_vec4(v3_scale(camera_up(&camera), tall), 0),
        .forward = glms_vec4(list->forward, 0),
        .water.w = NO_WATER_M,
    };
    const Landscape *land = list->landscape;
    if (!land) return block;
    block.sky = glms_vec4(land->sky_color, list->grid ? 1 : 0);
    block.turf = glms_vec4(land->turf_color, pattern_strength(land->turf_color));
    block.haze = glms_vec4(land->haze_color, HAZE_PER_M);
    block.water = glms_vec4(land->water_color, isnan(land->water) ? NO_WATER_M : land->water);
    block.to_paint = to_layer(&land->paint);
    block.to_wash = to_layer(list->wash);
    return block;
}
