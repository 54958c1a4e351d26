// Scenery and props, dressed by kind.
#include "view/figure.h"

static const float DRESSING_LEAST_ZOOM = 6;
static const float PLANK_M = 0.6f, COURSE_M = 0.55f, STONE_M = 1.2f;
static const float RELIEF_M = 0.02f; // how far trim stands out
enum { MOST_PLANKS = 80, MOST_STONES = 600 };

typedef struct Dresser {
    DrawList *list;
    const ThingAsset *thing;
    Vec3 half;
    Tint tint;
} Dresser;

static void add(const Dresser *dresser, PieceShape shape, Vec3 at, Vec3 half, float shade) {
    Pose pose = {pose_point(dresser->thing->pose, at), dresser->thing->pose.rotation};
    draw_shape(dresser->list, shape, pose, half,
               tinted(v3_scale(dresser->thing->color, shade), dresser->tint), FINISH_MATT);
}

// A number in 0..1 that is always the same for a stone or a plank.
static float grain(int index) {
    Rng rng = {(uint64_t)index};
    return rng_range(&rng, 0, 1);
}

static void dress_crate(const Dresser *dresser) {
    Vec3 half = dresser->half;
    float batten = 0.14f * glms_vec3_min(half);
    add(dresser, PIECE_BOX, V3_ZERO, glms_vec3_subs(half, 0.6f * batten), 1);
    for (int edge = 0; edge < 12; edge++) {
        int along = edge / 4, u = (along + 1) % 3, v = (along + 2) % 3;
        Vec3 at = V3_ZERO, size = glms_vec3_broadcast(batten);
        at.raw[u] = (half.raw[u] - batten) * (edge & 1 ? 1.0f : -1.0f);
        at.raw[v] = (half.raw[v] - batten) * (edge & 2 ? 1.0f : -1.0f);
        size.raw[along] = half.raw[along] - (along == 2 ? 0 : 2 * batten);
        add(dresser, PIECE_BOX, at, size, 0.76f);
    }
}

static void dress_platform(const Dresser *dresser) {
    Vec3 half = dresser->half;
    int along = half.x < half.y,
        count = clampi((int)(2 * half.raw[along] / PLANK_M), 1, MOST_PLANKS);
    Vec3 plank = half, at = V3_ZERO;
    plank.raw[along] /= (float)count;
    for (int i = 0; i < count; i++) {
        at.raw[along] = plank.raw[along] * (float)(2 * i + 1) - half.raw[along];
        add(dresser, PIECE_BOX, at, plank, 0.88f + 0.18f * grain(i));
    }
}

// Some stones of each course stand out from both faces, under a paler coping.
static void dress_wall(const Dresser *dresser) {
    Vec3 half = dresser->half;
    int along = half.x < half.y;
    int courses = (int)(2 * half.z / COURSE_M), stones = (int)(2 * half.raw[along] / STONE_M);
    float coping = minf(0.1f, half.z / 4);
    add(dresser, PIECE_BOX, v3(0, 0, -coping), v3(half.x, half.y, half.z - coping), 1);
    add(dresser, PIECE_BOX, v3(0, 0, half.z - coping),
        v3(half.x + 3 * RELIEF_M, half.y + 3 * RELIEF_M, coping), 1.12f);
    if ((float)courses * (float)stones > MOST_STONES * 3) return;
    Vec3 stone = v3(half.x + RELIEF_M, half.y + RELIEF_M, 0.42f * COURSE_M), at = V3_ZERO;
    stone.raw[along] = 0.44f * STONE_M;
    for (int i = 0; i < (courses - 1) * (stones - 1) && stones > 1; i++) {
        int course = i / (stones - 1), column = i % (stones - 1);
        if (grain(i) > 0.33f) continue;
        at.raw[along] = STONE_M * ((float)column + (course & 1 ? 1.25f : 0.75f)) - half.raw[along];
        at.z = COURSE_M * ((float)course + 0.8f) - half.z;
        add(dresser, PIECE_BOX, at, stone, 0.86f + 0.7f * grain(i));
    }
}

static void dress_post(const Dresser *dresser) {
    Vec3 half = dresser->half, band = v3(1.06f * half.x, 1.06f * half.y, minf(0.05f, half.z / 8));
    add(dresser, PIECE_CYLINDER, V3_ZERO, half, 1);
    add(dresser, PIECE_CYLINDER, v3(0, 0, 0.75f * half.z), band, 0.7f);
}

void staging_draw_thing(DrawList *list, const ThingAsset *thing, Tint tint) {
    static void (*const dressers[])(const Dresser *) = {[THING_WALL] = dress_wall,
                                                        [THING_POST] = dress_post,
                                                        [THING_PLATFORM] = dress_platform,
                                                        [THING_CRATE] = dress_crate};
    Dresser dresser = {list, thing, v3_scale(thing->size, 0.5f), tint};
    float zoom = draw_list_zoom(list, thing->pose.position, 2.5f * v3_length(dresser.half));
    if (dressers[thing->kind] && (zoom > DRESSING_LEAST_ZOOM || thing->kind == THING_POST))
        dressers[thing->kind](&dresser);
    else
        add(&dresser, thing->kind == THING_RAMP ? PIECE_WEDGE : PIECE_BOX, V3_ZERO, dresser.half,
            1);
}
