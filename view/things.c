// Scenery and props, dressed by kind.
#include "view/things.h"

#include "view/bursts.h"
#include "view/figure.h"

static const float DRESSING_LEAST_ZOOM = 6;
static const float PLANK_M = 0.6f, COURSE_M = 0.55f, STONE_M = 1.2f;
static const float RELIEF_M = 0.02f;  // how far trim stands out
static const float WORN_SHADE = 0.4f; // of a thing that is about to break
static const float LIT_FLICKER = 40;  // rad/s
static const float FLAMES_PER_M2 = 1.5f, FLAME_SCALE = 1.5f, SMOKE_ABOVE_M = 0.6f;
enum {
    MOST_PLANKS = 80,
    MOST_STONES = 600,
    FEWEST_FLAMES = 3,
    MOST_FLAMES = 40,
    FLAMES_PER_SMOKE = 2
};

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

// A bed of embers, or a painted patch.
static void dress_area(const Dresser *dresser) {
    Vec3 half = dresser->half;
    add(dresser, PIECE_BOX, v3(0, 0, RELIEF_M - half.z), v3(half.x, half.y, RELIEF_M), 1);
}

// Lumps show how it rolls.
static void dress_ball(const Dresser *dresser) {
    add(dresser, PIECE_SPHERE, V3_ZERO, dresser->half, 1);
    for (int i = 0; i < 6; i++) {
        Vec3 at = V3_ZERO;
        at.raw[i / 2] = (i % 2 ? 0.55f : -0.55f) * dresser->half.x;
        add(dresser, PIECE_SPHERE, at, v3_scale(dresser->half, 0.5f), 0.75f + 0.04f * (float)i);
    }
}

void staging_draw_thing(const Assets *assets, DrawList *list, const ThingAsset *thing, Tint tint) {
    static void (*const dressers[THING_KIND_COUNT])(const Dresser *) = {
        [THING_WALL] = dress_wall,   [THING_POST] = dress_post, [THING_PLATFORM] = dress_platform,
        [THING_CRATE] = dress_crate, [THING_BALL] = dress_ball, [THING_AREA] = dress_area};
    Dresser dresser = {list, thing, v3_scale(thing->size, 0.5f), tint};
    float zoom = draw_list_zoom(list, thing->pose.position, 2.5f * v3_length(dresser.half));
    bool boxy = thing->kind != THING_POST && thing->kind != THING_BALL && thing->kind != THING_AREA;
    if (thing->pieces.count)
        figure_draw_tinted_pieces(assets, list, thing->pieces, thing->pose, 1, tint);
    else if (dressers[thing->kind] && (zoom > DRESSING_LEAST_ZOOM || !boxy))
        dressers[thing->kind](&dresser);
    else
        add(&dresser, thing->kind == THING_RAMP ? PIECE_WEDGE : PIECE_BOX, V3_ZERO, dresser.half,
            1);
}

// A burst that starts again as it ends, at its own time for each `number`.
static void draw_endless(DrawList *list, Spray spray, Vec3 point, float scale, int number,
                         float seconds) {
    burst_draw_endless(list,
                       (Burst){.spray = spray, .point = point, .direction = V3_UP, .scale = scale},
                       grain(number), number, seconds);
}

void things_draw_flames(DrawList *list, const ThingAsset *thing, int number, float seconds) {
    Vec3 half = v3_scale(thing->size, 0.5f);
    if (!thing->flames || draw_list_zoom(list, thing->pose.position, v3_length(half) + 5) == 0)
        return;
    int count =
        (int)clampf(FLAMES_PER_M2 * thing->size.x * thing->size.y, FEWEST_FLAMES, MOST_FLAMES);
    for (int i = 0; i < count; i++) {
        int seed = number * MOST_FLAMES + i;
        // Steps of the golden ratio spread them evenly.
        float along = ((float)i + 0.5f) / (float)count, across = fmodf(0.618f * (float)i + 0.3f, 1);
        Vec3 at = v3(half.x * (1.7f * along - 0.85f), half.y * (1.7f * across - 0.85f),
                     thing->kind == THING_AREA ? 0.3f - half.z : half.z);
        draw_endless(list, SPRAY_FLAMES, pose_point(thing->pose, at), FLAME_SCALE, seed, seconds);
        if (i % FLAMES_PER_SMOKE == 0)
            draw_endless(list, SPRAY_SOOT,
                         v3_mad(pose_point(thing->pose, at), V3_UP, SMOKE_ABOVE_M), FLAME_SCALE,
                         seed, seconds);
    }
}

static void draw_thing(const Assets *assets, DrawList *list, Moment moment, int index) {
    const SnapshotThing *before = &moment.from->things.items[index],
                        *now = &moment.to->things.items[index];
    ThingAsset thing = assets->things.items[index];
    float seconds = moment_seconds(moment);
    thing.pose = pose_blend(before->pose, now->pose, moment.blend);
    Tint tint = {v3_scale(thing.color, 0.25f), WORN_SHADE * clampf(now->wear, 0, 1), .fade = 0};
    if (now->lit) {
        tint = (Tint){RGB(0xffe9b0), 0.4f + 0.3f * sinf(LIT_FLICKER * seconds), .fade = 0};
        draw_endless(list, SPRAY_SPARKS, v3_mad(thing.pose.position, V3_UP, thing.size.z / 2), 1.5f,
                     index, seconds);
    }
    staging_draw_thing(assets, list, &thing, tint);
    if (!now->stopped) things_draw_flames(list, &thing, index, seconds);
}

static void draw_shards(const Assets *assets, DrawList *list, Moment moment) {
    const SnapshotShard *before = moment.from->shards.items,
                        *end = before + moment.from->shards.count;
    for (int i = 0; i < moment.to->shards.count; i++) {
        const SnapshotShard *shard = &moment.to->shards.items[i];
        while (before < end && before->serial < shard->serial)
            before++;
        bool known = before < end && before->serial == shard->serial;
        Vec3 color =
            v3_scale(assets->things.items[shard->thing].color, 0.78f + 0.3f * grain(shard->serial));
        draw_shape(list, PIECE_BOX,
                   known ? pose_blend(before->pose, shard->pose, moment.blend) : shard->pose,
                   shard->half, rgba(color, 1), FINISH_MATT);
    }
}

void things_draw(const Assets *assets, DrawList *list, Moment moment) {
    for (int i = 0; i < moment.to->things.count; i++)
        if (moment.to->things.items[i].present) draw_thing(assets, list, moment, i);
    draw_shards(assets, list, moment);
}
