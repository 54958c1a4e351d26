#include "view/nature.h"

enum { CLOUDS = 26, CLOUD_PUFFS = 5, TUFT_BLADES = 3 };

static const float CLOUD_DRIFT = 0.0012f; // rad/s round the map
static const float PLOT_M = 2.6f;         // each square of this side has at most one plant
static const float PLANT_RANGE_M[QUALITY_COUNT] = {26, 42, 60};
static const int PETAL_COLORS[] = {0xfffdf2, 0xffe066, 0xfffdf2, 0xf7b6d2};

static void draw_cloud(const Assets *assets, DrawList *list, int index) {
    Rng rng = rng_make(7, (uint64_t)index);
    float distance = glms_vec2_norm(assets->map.size) / 2 + rng_range(&rng, 350, 900);
    float yaw =
        2 * PI * ((float)index + rng_range(&rng, 0, 1)) / CLOUDS + CLOUD_DRIFT * list->seconds;
    float size = distance * rng_range(&rng, 0.022f, 0.05f);
    Vec3 center = v3_scale(v3_from_yaw(yaw), distance), along = v3_from_yaw(yaw + PI / 2);
    center.z = distance * rng_range(&rng, 0.1f, 0.36f);
    Rgba color = rgba(v3_lerp(assets->map.haze_color, v3(1.08f, 1.04f, 1), 0.8f), 1);
    for (int i = 0; i < CLOUD_PUFFS; i++) {
        float offset = (float)i - (CLOUD_PUFFS - 1) / 2.0f;
        float radius = size * rng_range(&rng, 0.8f, 1.15f) * (1 - 0.24f * fabsf(offset));
        Vec3 at = v3_mad(v3_mad(center, along, 0.8f * size * offset), V3_UP, 0.3f * radius);
        draw_shape(list, PIECE_SPHERE, (Pose){at, quat_from_yaw(yaw)},
                   v3(radius, 1.2f * radius, 0.62f * radius), color, FINISH_SOFT);
    }
}

static void draw_tuft(DrawList *list, Vec3 at, float size, Vec3 color, Rng *rng, float zoom) {
    float sway = 0.1f * sinf(1.7f * list->seconds + 0.4f * at.x), turn = rng_range(rng, 0, PI);
    for (int i = 0; i < TUFT_BLADES; i++) {
        Vec3 lean =
            v3_mad(v3(sway, 0, 1), v3_from_yaw(turn + 2 * PI * (float)i / TUFT_BLADES), 0.45f);
        float length = size * rng_range(rng, 0.065f, 0.11f);
        Instance blade = {{v3_mad(at, lean, 0.8f * length), piece_pointing(lean)},
                          v3(0.022f * size, 0.022f * size, length),
                          rgba(color, 1),
                          FINISH_SOFT};
        draw_instance(list, PIECE_CONE, &blade, zoom / 3);
    }
}

static void draw_plant(const Assets *assets, const Scorches *scorches, DrawList *list, int x,
                       int y) {
    Rng rng = rng_make((uint64_t)(uint32_t)x << 32 | (uint32_t)y, 3);
    Vec3 at = v3(((float)x + rng_range(&rng, 0, 1)) * PLOT_M,
                 ((float)y + rng_range(&rng, 0, 1)) * PLOT_M, 0);
    float sort = rng_range(&rng, 0, 1);
    if (sort > 0.75f) return;
    at.z = assets_ground(assets, at.x, at.y);
    float zoom = draw_list_zoom(list, at, 0.3f), range = PLANT_RANGE_M[list->quality];
    // Plants shrink away at the end of their range instead of popping.
    float size = minf(4 * (1 - v3_distance(at, list->camera.position) / range), 1);
    if (zoom == 0 || size <= 0 || at.z < assets->map.water + 0.7f) return;
    Vec3 ground = assets_ground_color(assets, at.x, at.y);
    bool green = ground.y > ground.x && ground.y > ground.z;
    if (sort < 0.1f || !green) {
        Vec3 half = v3_scale(v3(0.09f, 0.065f, 0.045f), size * rng_range(&rng, 0.5f, 1.2f));
        Vec3 color = v3_lerp(assets->map.cliff_color, v3(0.75f, 0.75f, 0.72f), 0.6f);
        Instance pebble = {{at, quat_from_yaw(rng_range(&rng, 0, PI))}, half, rgba(color, 1), 0};
        if (sort < 0.3f) draw_instance(list, PIECE_SPHERE, &pebble, zoom / 3);
        return;
    }
    if (scorches_cover(scorches, at, list->seconds)) return;
    draw_tuft(list, at, size, glms_vec3_mul(ground, v3(0.86f, 0.97f, 0.8f)), &rng, zoom);
    if (sort > 0.24f) return;
    int petals = PETAL_COLORS[rng_below(&rng, COUNT_OF(PETAL_COLORS))];
    Instance flower = {{v3_mad(at, V3_UP, 0.15f * size), QUAT_IDENTITY},
                       v3_scale(v3(0.04f, 0.04f, 0.025f), size),
                       rgba(RGB(petals), 1),
                       FINISH_SOFT};
    draw_instance(list, PIECE_SPHERE, &flower, zoom);
}

void nature_draw(const Assets *assets, const Scorches *scorches, DrawList *list) {
    for (int i = 0; i < CLOUDS; i++)
        draw_cloud(assets, list, i);
    Vec3 eye = list->camera.position;
    if (!(v3_length(eye) < 1e5f)) return;
    int reach = (int)(PLANT_RANGE_M[list->quality] / PLOT_M) + 1;
    int x = (int)floorf(eye.x / PLOT_M), y = (int)floorf(eye.y / PLOT_M);
    for (int row = y - reach; row <= y + reach; row++)
        for (int column = x - reach; column <= x + reach; column++)
            draw_plant(assets, scorches, list, column, row);
}
