#include "view/ailments.h"

#include "view/bursts.h"

enum { FLAME_BURSTS = 4, ICICLES = 7, STARS = 3 };

static const float FLASH_SECONDS = 0.1f, YELP_SECONDS = 0.7f;
// The dead are dulled, so that the living stand out in a heap.
static const Tint TINT_DEAD = {{{0.55f, 0.53f, 0.52f}}, 0.33f, 0};
static const Tint TINT_FROZEN = {{{0.72f, 0.92f, 1}}, 0.6f, 0};
static const Tint TINT_SCORCHED = {{{0.25f, 0.12f, 0.06f}}, 0.3f, 0};

Tint ailments_tint(const SnapshotUnit *unit, float since_hit) {
    if (since_hit >= 0 && since_hit < FLASH_SECONDS)
        return (Tint){{{1, 1, 0.92f}}, 0.45f * (1 - since_hit / FLASH_SECONDS), 0};
    if (!unit->alive) return TINT_DEAD;
    return unit->frozen ? TINT_FROZEN : unit->burning ? TINT_SCORCHED : TINT_NONE;
}

float ailments_gape(const SnapshotUnit *unit, float since_hit) {
    if (!unit->alive) return 0.3f;
    if (unit->burning || unit->stance == STANCE_DOWN) return 1;
    if (since_hit >= 0 && since_hit < YELP_SECONDS) return 1 - since_hit / YELP_SECONDS;
    WeaponPhase phase = unit->phases[SIDE_RIGHT];
    return phase == PHASE_STRIKE ? 0.9f : phase == PHASE_WIND_UP ? 0.4f : 0;
}

// A few bursts that start again as they end, out of step with each other.
static void draw_flames(DrawList *list, Vec3 center, float scale, int number, float seconds) {
    float life = spray_life(SPRAY_FLAMES);
    for (int i = 0; i < FLAME_BURSTS; i++) {
        float phase = (float)i / FLAME_BURSTS, round = floorf(seconds / life - phase);
        uint64_t seed = (uint64_t)(number * 131 + i) << 20 ^ (uint64_t)(round + 1);
        Burst burst = {SPRAY_FLAMES, center, V3_UP, scale, (round + phase) * life, seed};
        burst_draw(list, &burst, seconds, V3_ZERO);
    }
}

static void draw_ice(DrawList *list, const Figure *figure, float scale, int number) {
    Rng rng = {(uint64_t)number};
    for (int i = 0; i < ICICLES; i++) {
        Pose part = figure->poses[rng_below(&rng, figure->kind->parts.count)];
        Vec3 out = v3_mad(V3_UP, v3_from_yaw(rng_range(&rng, -PI, PI)), 1.3f);
        Pose local = {v3_scale(out, 0.13f * scale), piece_pointing(out)};
        draw_shape(list, PIECE_BLADE, pose_mul(part, local),
                   v3_scale(v3(0.08f, 0.08f, 0.22f), scale), rgba(v3(0.8f, 0.95f, 1), 1),
                   FINISH_METAL);
    }
}

static void draw_stars(DrawList *list, Vec3 head, float scale, float seconds) {
    for (int i = 0; i < STARS * 2; i++) {
        int star = i / 2;
        float turn = 6 * seconds + 2 * PI * (float)star / STARS;
        Vec3 at = v3_mad(head, v3_add(v3_from_yaw(turn), V3_UP), 0.26f * scale);
        Quat spin = quat_mul(quat_from_yaw(list->camera.yaw),
                             quat_axis_angle(V3_X, turn + (float)(i % 2) * PI / 4));
        draw_shape(list, PIECE_BOX, (Pose){at, spin}, v3_scale(v3(0.008f, 0.035f, 0.035f), scale),
                   rgba(v3(1, 0.87f, 0.25f), 1), FINISH_GLOW);
    }
}

void ailments_draw(DrawList *list, const SnapshotUnit *unit, int number, const Figure *figure,
                   float seconds) {
    const KindAsset *kind = figure->kind;
    float scale = kind->height / HUMAN_HEIGHT_M;
    if (unit->burning)
        draw_flames(list, figure->poses[kind->torso].position, scale, number, seconds);
    if (unit->frozen) draw_ice(list, figure, scale, number);
    if (unit->alive && unit->stance == STANCE_DOWN && kind->eye_radius > 0 && !figure->headless)
        draw_stars(list, figure->poses[kind->head].position, scale, seconds);
}
