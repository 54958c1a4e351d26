#include "view/bursts.h"

#include "base/rng.h"

typedef enum Form {
    FORM_PUFF,   // a ball that swells and shrinks
    FORM_STREAK, // a spike along its path
    FORM_CHIP,   // a tumbling box
    FORM_TONGUE, // of flame
    FORM_PLUS,
    FORM_HEART,
} Form;

typedef struct Recipe {
    Form form;
    Finish finish;
    int count;
    float life;     // s
    float size;     // m
    float spread;   // m/s, in any direction
    float flat;     // 1 keeps the spread level
    float thrust;   // m/s along the burst's direction
    float rise;     // m/s upward
    float drag;     // per second
    float weight;   // of gravity
    int young, old; // colours
    bool dusty;
} Recipe;

// clang-format off
static const Recipe RECIPES[SPRAY_COUNT] = {
    //                  form         finish       n   life  size   spread flat thrust rise drag weight
    [SPRAY_STEP]     = {FORM_PUFF,   FINISH_SOFT, 2,  0.45f, 0.06f, 0.6f, 1,    0,  0.5f, 3,  0,     0xf3e9d2, 0xf3e9d2, true},
    [SPRAY_DUST]     = {FORM_PUFF,   FINISH_SOFT, 8,  0.65f, 0.13f, 3.4f, 1,    0,  0.7f, 4,  0,     0xf3e9d2, 0xf3e9d2, true},
    [SPRAY_THUMP]    = {FORM_STREAK, FINISH_GLOW, 8,  0.22f, 0.04f, 6,    0,    0,  0,    12, 0,     0xffffff, 0xffe27a, false},
    [SPRAY_SPARKS]   = {FORM_STREAK, FINISH_GLOW, 9,  0.38f, 0.018f, 4.5f, 0,   -1, 1.5f, 3,  0.8f,  0xfffbd0, 0xff9a2e, false},
    [SPRAY_CHIPS]    = {FORM_CHIP,   FINISH_MATT, 12, 0.9f,  0.11f, 4,    0.3f, 0,  3,    1,  1,     0xc79a5e, 0x9c7343, false},
    [SPRAY_SHARDS]   = {FORM_CHIP,   FINISH_METAL, 7, 0.7f,  0.07f, 2.5f, 0.3f, 0,  2,    1,  1,     0xc9ced6, 0x9aa0aa, false},
    [SPRAY_FIREBALL] = {FORM_PUFF,   FINISH_GLOW, 18, 0.55f, 0.32f, 8.5f, 0.2f, 0,  2,    8,  -0.1f, 0xfff3a6, 0xf0501e, false},
    [SPRAY_SMOKE]    = {FORM_PUFF,   FINISH_SOFT, 12, 1.3f,  0.26f, 3.2f, 0.4f, 0,  1.4f, 3,  -0.08f, 0x5c5450, 0xb9b2aa, false},
    [SPRAY_MUZZLE]   = {FORM_STREAK, FINISH_GLOW, 5,  0.12f, 0.06f, 3,    0,    10, 0,    12, 0,     0xfff6c0, 0xff9a2e, false},
    [SPRAY_POWDER]   = {FORM_PUFF,   FINISH_SOFT, 7,  1.1f,  0.15f, 1.3f, 0,    4,  0.3f, 4,  -0.05f, 0xffffff, 0xdedad4, false},
    [SPRAY_FLAMES]   = {FORM_TONGUE, FINISH_GLOW, 4,  0.6f,  0.12f, 5,    0.3f, 0,  0.5f, 16, -0.7f, 0xfff27a, 0xff9420, false},
    [SPRAY_FROST]    = {FORM_STREAK, FINISH_SOFT, 12, 0.6f,  0.06f, 4,    0.3f, 0,  1,    6,  0.15f, 0xffffff, 0x8fdcff, false},
    [SPRAY_HEALING]  = {FORM_PLUS,   FINISH_GLOW, 6,  1.1f,  0.1f,  6,    0.7f, 0,  2,    9,  -0.22f, 0xe6ffe0, 0x5df08a, false},
    [SPRAY_MAGIC]    = {FORM_CHIP,   FINISH_GLOW, 12, 0.8f,  0.05f, 4,    0.8f, 0,  1,    5,  -0.2f, 0xffffff, 0xc79bff, false},
    [SPRAY_SPLASH]   = {FORM_PUFF,   FINISH_SOFT, 14, 0.9f,  0.12f, 1.8f, 1,    0,  4.5f, 0.5f, 1,   0xffffff, 0xbfe8f7, false},
    [SPRAY_POOF]     = {FORM_PUFF,   FINISH_SOFT, 7,  0.55f, 0.11f, 3,    0.3f, 0,  0.8f, 6,  -0.1f, 0xffffff, 0xf1ede6, false},
    [SPRAY_FUMES]    = {FORM_PUFF,   FINISH_SOFT, 7,  0.9f,  0.14f, 3,    0.3f, 0,  0.8f, 6,  -0.12f, 0x6c6470, 0xb9b2aa, false},
    [SPRAY_BUBBLES]  = {FORM_PUFF,   FINISH_GLOW, 5,  1.1f,  0.05f, 4,    0.6f, 0,  2,    9,  -0.2f, 0xd8ff9a, 0x6fc23a, false},
    [SPRAY_DROPS]    = {FORM_PUFF,   FINISH_MATT, 7,  0.6f,  0.045f, 2.2f, 0.6f, 0, 2.2f, 1.5f, 1,   0xbfe8f7, 0x5aa8e0, false},
    [SPRAY_HEARTS]   = {FORM_HEART,  FINISH_GLOW, 3,  1.2f,  0.06f, 4,    0.8f, 0,  5,    9,  -0.15f, 0xffb0d0, 0xff4f8b, false},
};
// clang-format on

static const float LEAST_PIXELS = 0.6f;
static const float STREAK_STRETCH = 4;

Spray spray_of(Motes motes) {
    static const Spray sprays[MOTES_COUNT] = {
        [MOTES_DUST] = SPRAY_DUST,       [MOTES_SPARKS] = SPRAY_SPARKS,
        [MOTES_FLAMES] = SPRAY_FLAMES,   [MOTES_FROST] = SPRAY_FROST,
        [MOTES_HEALING] = SPRAY_HEALING, [MOTES_MAGIC] = SPRAY_MAGIC,
        [MOTES_SMOKE] = SPRAY_FUMES,     [MOTES_BUBBLES] = SPRAY_BUBBLES,
        [MOTES_DROPS] = SPRAY_DROPS,     [MOTES_HEARTS] = SPRAY_HEARTS};
    return sprays[motes];
}

float spray_life(Spray spray) {
    return RECIPES[spray].life;
}

// Two ovals that lean apart, facing the camera.
static void draw_heart(DrawList *list, const Instance *middle, float zoom) {
    float size = middle->half.x;
    Pose facing = {middle->pose.position, quat_from_yaw(list->camera.yaw)};
    for (int side = -1; side <= 1; side += 2) {
        Instance lobe = *middle;
        lobe.pose = pose_mul(facing, (Pose){v3(0, (float)side * 0.45f * size, 0),
                                            quat_axis_angle(V3_X, (float)-side * 0.65f)});
        lobe.half = v3(0.35f * size, 0.7f * size, 1.2f * size);
        draw_instance(list, PIECE_SPHERE, &lobe, zoom);
    }
}

static void draw_particle(DrawList *list, Form form, Instance *instance, Vec3 heading, float age,
                          float zoom) {
    float size = instance->half.x;
    switch (form) {
    case FORM_PUFF:
        draw_instance(list, PIECE_SPHERE, instance, zoom / 2);
        break;
    case FORM_STREAK:
        instance->pose.rotation = piece_pointing(heading);
        instance->half.z *= STREAK_STRETCH;
        draw_instance(list, PIECE_CONE, instance, zoom);
        break;
    case FORM_CHIP:
        instance->pose.rotation = quat_axis_angle(v3(heading.y, heading.x, 0.5f), 11 * age);
        instance->half = v3(1.6f * size, 0.8f * size, 0.3f * size);
        draw_instance(list, PIECE_BOX, instance, zoom);
        break;
    case FORM_TONGUE:
        draw_instance(list, PIECE_SPHERE, instance, zoom / 2);
        instance->pose.position.z += 1.7f * size;
        instance->half = v3(0.93f * size, 0.93f * size, 1.4f * size);
        draw_instance(list, PIECE_CONE, instance, zoom / 2);
        break;
    case FORM_HEART:
        draw_heart(list, instance, zoom);
        break;
    case FORM_PLUS:
        instance->pose.rotation = quat_from_yaw(list->camera.yaw);
        instance->half = v3(0.3f * size, size, 0.33f * size);
        draw_instance(list, PIECE_BOX, instance, zoom);
        instance->half = v3(0.3f * size, 0.33f * size, size);
        draw_instance(list, PIECE_BOX, instance, zoom);
    }
}

void burst_draw(DrawList *list, const Burst *burst, float seconds, Vec3 ground) {
    const Recipe *recipe = &RECIPES[burst->spray];
    float age = seconds - burst->born;
    if (age < 0 || age >= recipe->life) return;
    float zoom = draw_list_zoom(list, burst->point, 3 * burst->scale);
    if (zoom * recipe->size * burst->scale < LEAST_PIXELS) return;
    float slowed = expf(-recipe->drag * age), fall = GRAVITY * recipe->weight * age;
    bool dyed = flourish_is_colored(burst->color);
    Vec3 young = dyed ? v3_lerp(burst->color, v3(1, 1, 1), 0.45f) : RGB(recipe->young);
    Vec3 old = dyed ? burst->color : RGB(recipe->old);
    Rng rng = {burst->seed};
    for (int i = 0; i < recipe->count; i++) {
        Vec3 out = v3_from_yaw(2 * PI * ((float)i + rng_range(&rng, 0, 1)) / (float)recipe->count);
        out.z = rng_range(&rng, -1.3f, 1.3f) * (1 - recipe->flat);
        Vec3 velocity =
            v3_scale(glms_vec3_normalize(out), recipe->spread * rng_range(&rng, 0.5f, 1));
        velocity = v3_mad(velocity, burst->direction, recipe->thrust * rng_range(&rng, 0.2f, 1));
        velocity.z += recipe->rise * rng_range(&rng, 0.5f, 1);
        float spent = age / (recipe->life * rng_range(&rng, 0.6f, 1));
        float size = recipe->size * burst->scale * rng_range(&rng, 0.7f, 1.25f);
        if (spent >= 1) continue;
        size *= minf(0.45f + 5 * spent, 1) * (1 - spent * spent);
        Vec3 moved = v3_mad(v3(0, 0, -fall * age / 2), velocity, (1 - slowed) / recipe->drag);
        Vec3 color = v3_lerp(young, old, minf(spent + 0.25f * (float)(i % 3), 1));
        Instance instance = {{v3_mad(burst->point, moved, burst->scale), QUAT_IDENTITY},
                             glms_vec3_broadcast(size),
                             rgba(v3_lerp(color, ground, recipe->dusty ? 0.3f : 0), 1),
                             (float)recipe->finish};
        draw_particle(list, recipe->form, &instance, v3_mad(v3(0, 0, -fall), velocity, slowed), age,
                      zoom);
    }
}
