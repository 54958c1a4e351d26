#include "view/bursts.h"

#include "base/rng.h"

typedef enum Form {
    FORM_CLOUD,  // a soft puff that spreads and thins
    FORM_BALL,   // a ball that swells and shrinks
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
    float weight;   // of gravity; of a cloud, the m/s at which it goes on sinking
    int young, old; // colours
    bool dusty;
    float opacity; // of a cloud, at its thickest
    float delay;   // s before a cloud is that thick
} Recipe;

// clang-format off
static const Recipe RECIPES[SPRAY_COUNT] = {
    //                  form         finish       n   life  size   spread flat thrust rise drag weight
    [SPRAY_STEP]     = {FORM_CLOUD,  FINISH_SOFT, 2,  0.7f,  0.2f,  0.7f, 1,    0,  0.5f, 3,  -0.1f, 0xfffaec, 0xfffaec, true, 0.6f, 0},
    [SPRAY_DUST]     = {FORM_CLOUD,  FINISH_SOFT, 10, 1.3f,  0.4f,  4.6f, 1,    0,  0.9f, 4,  -0.12f, 0xfffaec, 0xfffaec, true, 0.85f, 0},
    [SPRAY_THUMP]    = {FORM_STREAK, FINISH_GLOW, 8,  0.24f, 0.05f, 10,   0,    2,  0,    14, 0,     0xffffff, 0xffe27a, false, 0, 0},
    [SPRAY_SPARKS]   = {FORM_STREAK, FINISH_GLOW, 9,  0.38f, 0.018f, 4.5f, 0,   -1, 1.5f, 3,  0.8f,  0xfffbd0, 0xff9a2e, false, 0, 0},
    [SPRAY_CHIPS]    = {FORM_CHIP,   FINISH_MATT, 12, 0.9f,  0.11f, 4,    0.3f, 0,  3,    1,  1,     0xc79a5e, 0x9c7343, false, 0, 0},
    [SPRAY_SHARDS]   = {FORM_CHIP,   FINISH_METAL, 7, 0.7f,  0.07f, 2.5f, 0.3f, 0,  2,    1,  1,     0xc9ced6, 0x9aa0aa, false, 0, 0},
    [SPRAY_FIREBALL] = {FORM_BALL,   FINISH_GLOW, 18, 0.55f, 0.32f, 8.5f, 0.2f, 0,  2,    8,  -0.1f, 0xfff3a6, 0xf0501e, false, 0, 0},
    [SPRAY_SMOKE]    = {FORM_CLOUD,  FINISH_SOFT, 14, 5.5f,  0.72f, 2,    0.4f, 0,  2,    2.6f, -0.5f, 0x403834, 0xc4beb6, false, 0.9f, 0.35f},
    [SPRAY_MUZZLE]   = {FORM_STREAK, FINISH_GLOW, 5,  0.12f, 0.06f, 3,    0,    10, 0,    12, 0,     0xfff6c0, 0xff9a2e, false, 0, 0},
    [SPRAY_POWDER]   = {FORM_CLOUD,  FINISH_SOFT, 8,  3.2f,  0.46f, 0.9f, 0,    8,  0.3f, 4,  -0.22f, 0xffffff, 0xe6e3de, false, 0.85f, 0},
    [SPRAY_FLAMES]   = {FORM_TONGUE, FINISH_GLOW, 4,  0.6f,  0.12f, 5,    0.3f, 0,  0.5f, 16, -0.7f, 0xfff27a, 0xff9420, false, 0, 0},
    [SPRAY_FROST]    = {FORM_STREAK, FINISH_SOFT, 12, 0.6f,  0.06f, 4,    0.3f, 0,  1,    6,  0.15f, 0xffffff, 0x8fdcff, false, 0, 0},
    [SPRAY_HEALING]  = {FORM_PLUS,   FINISH_GLOW, 6,  1.1f,  0.1f,  6,    0.7f, 0,  2,    9,  -0.22f, 0xe6ffe0, 0x5df08a, false, 0, 0},
    [SPRAY_MAGIC]    = {FORM_CHIP,   FINISH_GLOW, 12, 0.8f,  0.05f, 4,    0.8f, 0,  1,    5,  -0.2f, 0xffffff, 0xc79bff, false, 0, 0},
    [SPRAY_SPLASH]   = {FORM_BALL,   FINISH_SOFT, 14, 0.9f,  0.12f, 1.8f, 1,    0,  4.5f, 0.5f, 1,   0xffffff, 0xbfe8f7, false, 0, 0},
    [SPRAY_POOF]     = {FORM_CLOUD,  FINISH_SOFT, 7,  0.65f, 0.24f, 3.4f, 0.3f, 0,  0.8f, 6,  -0.3f, 0xffffff, 0xf1ede6, false, 0.9f, 0},
    [SPRAY_FUMES]    = {FORM_CLOUD,  FINISH_SOFT, 7,  1.1f,  0.3f,  3,    0.3f, 0,  0.8f, 6,  -0.5f, 0x6c6470, 0xb9b2aa, false, 1, 0},
    [SPRAY_BUBBLES]  = {FORM_BALL,   FINISH_GLOW, 5,  1.1f,  0.05f, 4,    0.6f, 0,  2,    9,  -0.2f, 0xd8ff9a, 0x6fc23a, false, 0, 0},
    [SPRAY_DROPS]    = {FORM_BALL,   FINISH_MATT, 7,  0.6f,  0.045f, 2.2f, 0.6f, 0, 2.2f, 1.5f, 1,   0xbfe8f7, 0x5aa8e0, false, 0, 0},
    [SPRAY_HEARTS]   = {FORM_HEART,  FINISH_GLOW, 3,  1.2f,  0.06f, 4,    0.8f, 0,  5,    9,  -0.15f, 0xffb0d0, 0xff4f8b, false, 0, 0},
    [SPRAY_SKID]     = {FORM_CLOUD,  FINISH_SOFT, 3,  1.4f,  0.36f, 1.1f, 1,    2,  0.8f, 3,  -0.15f, 0xfffaec, 0xfffaec, true, 0.8f, 0},
    [SPRAY_BLAST_DUST] = {FORM_CLOUD, FINISH_SOFT, 14, 1.8f, 0.5f,  8,    1,    0,  0.5f, 4.5f, -0.08f, 0xeadfc8, 0xfffaec, true, 0.85f, 0},
    [SPRAY_SOOT]     = {FORM_CLOUD,  FINISH_SOFT, 2,  2.4f,  0.42f, 0.4f, 0.5f, 0,  1,    2,  -0.85f, 0x38322f, 0x9a958f, false, 0.6f, 0.25f},
    [SPRAY_WADING]   = {FORM_BALL,   FINISH_SOFT, 6,  0.55f, 0.06f, 1.5f, 1,    0,  2.8f, 0.5f, 1,   0xffffff, 0xbfe8f7, false, 0, 0},
};
// clang-format on

static const float LEAST_PIXELS = 0.6f, CLOUD_LEAST_PIXELS = 2;
static const float STREAK_STRETCH = 4;
static const float GROUND_SHARE = 0.28f;       // of the colour of dust
static const float CLEAR_OF_CAMERA_M = 0.7f;   // nearer than this, a particle shrinks away
static const Vec3 BREEZE = {{0.3f, 0.14f, 0}}; // m/s
static const float CLOUD_SWELLING = 9; // per second, to over half its size; the rest takes its life
static const float CLOUD_HARDNESS = 3.5f, CLOUD_SOFTNESS = 1; // when it is new, and at its end
static const float CLOUD_SPIN = 0.5f;                         // rad/s, at most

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
    case FORM_CLOUD:
    case FORM_BALL:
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

// One particle of a burst, as chance has made it.
typedef struct Mote {
    Vec3 velocity, color;
    float size;
    float spent; // the share of its life that is over
    float luck;  // in 0..1
} Mote;

static void draw_cloud(DrawList *list, const Burst *burst, const Mote *mote, float age,
                       float flown) {
    const Recipe *recipe = &RECIPES[burst->spray];
    Vec3 drift =
        v3_mad(BREEZE, V3_UP, -recipe->weight * sqrtf(burst->scale) * (0.15f + 1.7f * mote->luck));
    float formed = age < recipe->delay ? age * age / (recipe->delay * recipe->delay) : 1;
    float swollen = CLOUD_SWELLING * age / (1 + CLOUD_SWELLING * age), left = 1 - mote->spent;
    draw_puff(
        list,
        (Puff){.center =
                   v3_mad(v3_mad(burst->point, mote->velocity, flown * burst->scale), drift, age),
               .radius = mote->size * (0.15f + 0.6f * swollen + 0.7f * mote->spent),
               .color = rgba(mote->color, recipe->opacity * formed * left * (0.6f + 0.4f * left)),
               .hardness = lerpf(CLOUD_SOFTNESS, CLOUD_HARDNESS, left * left),
               .floor = burst->point.z - burst->height,
               .turn = 40 * mote->luck + CLOUD_SPIN * (2 * mote->luck - 1) * age,
               .rank = fmodf(97 * mote->luck, 1)});
}

static void draw_solid(DrawList *list, const Burst *burst, const Mote *mote, float age,
                       float slowed, float zoom) {
    const Recipe *recipe = &RECIPES[burst->spray];
    float fall = GRAVITY * recipe->weight * age, spent = mote->spent;
    Vec3 moved = v3_mad(v3(0, 0, -fall * age / 2), mote->velocity, (1 - slowed) / recipe->drag);
    Vec3 at = v3_mad(burst->point, moved, burst->scale);
    float clear = clampf(2 * v3_distance(at, list->camera.position) / CLEAR_OF_CAMERA_M - 1, 0, 1);
    Instance instance = {
        {at, QUAT_IDENTITY},
        glms_vec3_broadcast(mote->size * clear * minf(0.45f + 5 * spent, 1) * (1 - spent * spent)),
        rgba(mote->color, 1),
        (float)recipe->finish};
    draw_particle(list, recipe->form, &instance, v3_mad(v3(0, 0, -fall), mote->velocity, slowed),
                  age, zoom);
}

void burst_draw(DrawList *list, const Burst *burst, float seconds, Vec3 ground) {
    const Recipe *recipe = &RECIPES[burst->spray];
    float age = seconds - burst->born;
    if (age < 0 || age >= recipe->life) return;
    bool cloud = recipe->form == FORM_CLOUD, dyed = flourish_is_colored(burst->color);
    float zoom = draw_list_zoom(list, burst->point, (cloud ? 3 + age : 3) * burst->scale);
    if (zoom * recipe->size * burst->scale < (cloud ? CLOUD_LEAST_PIXELS : LEAST_PIXELS)) return;
    float slowed = expf(-recipe->drag * age);
    Vec3 young = dyed ? v3_lerp(burst->color, v3(1, 1, 1), 0.45f) : RGB(recipe->young);
    Vec3 old = dyed ? burst->color : RGB(recipe->old);
    Rng rng = {burst->seed};
    for (int i = 0; i < recipe->count; i++) {
        Vec3 out = v3_from_yaw(2 * PI * ((float)i + rng_range(&rng, 0, 1)) / (float)recipe->count);
        out.z = rng_range(&rng, -1.3f, 1.3f) * (1 - recipe->flat);
        Mote mote = {.velocity = v3_scale(glms_vec3_normalize(out),
                                          recipe->spread * rng_range(&rng, 0.5f, 1))};
        mote.velocity =
            v3_mad(mote.velocity, burst->direction, recipe->thrust * rng_range(&rng, 0.2f, 1));
        mote.velocity.z += recipe->rise * rng_range(&rng, 0.5f, 1);
        mote.spent = age / (recipe->life * rng_range(&rng, 0.6f, 1));
        mote.size = recipe->size * burst->scale * rng_range(&rng, 0.7f, 1.25f);
        mote.luck = rng_range(&rng, 0, 1);
        if (mote.spent >= 1) continue;
        mote.color =
            v3_lerp(young, old, minf(mote.spent + (cloud ? 0.12f : 0.25f) * (float)(i % 3), 1));
        mote.color = v3_lerp(mote.color, ground, recipe->dusty ? GROUND_SHARE : 0);
        if (cloud)
            draw_cloud(list, burst, &mote, age, (1 - slowed) / recipe->drag);
        else
            draw_solid(list, burst, &mote, age, slowed, zoom);
    }
}

void burst_draw_endless(DrawList *list, Burst burst, float phase, int number, float seconds) {
    float life = spray_life(burst.spray), round = floorf(seconds / life - phase);
    burst.seed = (uint64_t)number << 20 ^ (uint64_t)(round + 1);
    burst.born = (round + phase) * life;
    burst.height = INFINITY;
    burst_draw(list, &burst, seconds, V3_ZERO);
}
