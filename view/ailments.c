#include "view/ailments.h"

#include "view/bursts.h"
#include "view/piece.h"

enum { FLAME_BURSTS = 4, STATUS_BURSTS = 2, ICICLES = 7, STARS = 3 };

static const float ABOVE_HEAD_M = 0.4f, FEET_FROM_SHIN = 0.85f;
static const float YELP_SECONDS = 0.7f;
// The dead are dulled, so that the living stand out in a heap.
static const Tint TINT_DEAD = {{{0.55f, 0.53f, 0.52f}}, 0.33f, 0};
static const Tint TINT_FROZEN = {{{0.72f, 0.92f, 1}}, 0.6f, 0};
static const Tint TINT_SCORCHED = {{{0.25f, 0.12f, 0.06f}}, 0.3f, 0};

static const StatusAsset *shown_status(const Assets *assets, const SnapshotUnit *unit, int place) {
    return place < SHOWN_STATUSES && unit->statuses[place]
               ? &assets->statuses.items[unit->statuses[place] - 1]
               : NULL;
}

// The strongest tint, and the faintest body.
static Tint status_tint(const Assets *assets, const SnapshotUnit *unit) {
    Tint tint = TINT_NONE;
    const StatusAsset *status;
    for (int i = 0; (status = shown_status(assets, unit, i)); i++) {
        if (status->tint > tint.amount) tint = (Tint){status->color, status->tint, tint.fade};
        tint.fade = maxf(tint.fade, status->fade);
    }
    return tint;
}

Tint ailments_tint(const Assets *assets, const SnapshotUnit *unit) {
    if (!unit->alive) return TINT_DEAD;
    return unit->frozen ? TINT_FROZEN : unit->burning ? TINT_SCORCHED : status_tint(assets, unit);
}

float ailments_gape(const SnapshotUnit *unit, float since_hit) {
    if (!unit->alive) return 0.3f;
    if (unit->burning || unit->stance == STANCE_DOWN) return 1;
    if (since_hit >= 0 && since_hit < YELP_SECONDS) return 1 - since_hit / YELP_SECONDS;
    WeaponPhase phase = unit->phases[SIDE_RIGHT];
    return phase == PHASE_STRIKE ? 0.9f : phase == PHASE_WIND_UP ? 0.4f : 0;
}

// A few bursts that start again as they end, out of step with each other.
static void draw_stream(DrawList *list, Burst burst, int count, int number, float seconds) {
    for (int i = 0; i < count; i++)
        burst_draw_endless(list, burst, (float)i / (float)count, number * 131 + i, seconds);
}

// Under the middle of the shins, or of whatever part is lowest.
static Vec3 find_feet(const Assets *assets, const Figure *figure) {
    Vec3 feet = figure->poses[figure->kind->torso].position, shins = V3_ZERO;
    int count = 0;
    for (int i = 0; i < figure->kind->parts.count; i++) {
        const PartAsset *part = &assets->parts.items[figure->kind->parts.first + i];
        Vec3 at = figure->poses[i].position;
        float up = fabsf(quat_rotate(figure->poses[i].rotation, V3_UP).z);
        feet.z = minf(feet.z, at.z - FEET_FROM_SHIN * lerpf(part->half.y, part->half.z, up));
        count += part->role == ROLE_SHIN;
        if (part->role == ROLE_SHIN) shins = v3_add(shins, at);
    }
    return count ? v3(shins.x / (float)count, shins.y / (float)count, feet.z) : feet;
}

static void draw_status(const Assets *assets, DrawList *list, const StatusAsset *status, int number,
                        const Figure *figure, float seconds) {
    const KindAsset *kind = figure->kind;
    float scale = kind->height / HUMAN_HEIGHT_M;
    Pose torso = figure->poses[kind->torso], head = figure->poses[kind->head];
    if (status->particles)
        draw_stream(list,
                    (Burst){.spray = spray_of(status->particles),
                            .point = torso.position,
                            .direction = V3_UP,
                            .scale = scale,
                            .color = status->color},
                    STATUS_BURSTS, number, seconds);
    if (status->pieces.count == 0) return;
    Quat turn = quat_from_yaw(status->spin * seconds + (float)number);
    const Pose perches[PERCH_COUNT] = {
        [PERCH_TORSO] = torso,
        [PERCH_HEAD] = head,
        [PERCH_ABOVE] = {v3_mad(head.position, V3_UP, ABOVE_HEAD_M * scale), turn},
        [PERCH_FEET] = {find_feet(assets, figure), turn}};
    Coat coat = {.team = view_palette_color(list->palette, figure->team), .skin = 1, .glow = 1};
    for (int i = 0; i < status->pieces.count; i++) {
        const PieceAsset *piece = &assets->pieces.items[status->pieces.first + i];
        if (!figure->headless || piece->body == PERCH_FEET)
            piece_draw_alone(assets, list, piece, perches[piece->body], scale, &coat);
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

void ailments_draw(const Assets *assets, DrawList *list, const SnapshotUnit *unit, int number,
                   const Figure *figure, float seconds) {
    const KindAsset *kind = figure->kind;
    float scale = kind->height / HUMAN_HEIGHT_M;
    if (unit->burning)
        draw_stream(list,
                    (Burst){.spray = SPRAY_FLAMES,
                            .point = figure->poses[kind->torso].position,
                            .direction = V3_UP,
                            .scale = scale},
                    FLAME_BURSTS, number, seconds);
    const StatusAsset *status;
    for (int i = 0; (status = shown_status(assets, unit, i)); i++)
        draw_status(assets, list, status, number, figure, seconds);
    if (unit->frozen && !figure->headless) draw_ice(list, figure, scale, number);
    if (unit->alive && unit->stance == STANCE_DOWN && figure_has_head(assets, kind) &&
        !figure->headless)
        draw_stars(list, figure->poses[kind->head].position, scale, seconds);
}
