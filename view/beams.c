#include "view/beams.h"

#include "base/rng.h"

#include <string.h>

enum { MOST_BEAMS = 600, MOST_KINKS = 24, ROPE_LINKS = 14, DRAIN_DROPS = 14, RINGS = 6 };

static const float FLICKER_SECONDS = 0.06f, KINK_M = 0.55f, JAG_M = 0.22f;
static const float BEAM_RADIUS_M = 0.03f;
static const float BOLT_HEIGHT_M = 40,
                   BOLT_SCALE = 3.5f; // of one from the sky, and of its girth and kinks
static const float ROPE_RADIUS_M = 0.022f, LEAST_PIXELS = 0.6f;

static const struct {
    float life; // s
    int color;
} LOOKS[BEAM_COUNT] = {[BEAM_LIGHTNING] = {0.42f, 0x7fc8ff},
                       [BEAM_RAY] = {0.35f, 0xffd75e},
                       [BEAM_RINGS] = {0.9f, 0xe07bff},
                       [BEAM_DRAIN] = {0.7f, 0xe0283c}};

void beams_add(Afterglows *beams, const Event *event) {
    const Flourish *flourish = &event->flourish;
    if (event->type == EVENT_BLAST) {
        if (strcmp(event->name, EVENT_SMITE_NAME) != 0 || beams->count >= MOST_BEAMS) return;
        array_push(beams, (Afterglow){.beam = BEAM_LIGHTNING,
                                      .from = NO_OWNER,
                                      .to = NO_OWNER,
                                      .point = event->point,
                                      .color = RGB(LOOKS[BEAM_LIGHTNING].color),
                                      .born = (float)event->tick * TICK_SECONDS});
        return;
    }
    if (!flourish->beam || event->relay == event->other || beams->count >= MOST_BEAMS) return;
    array_push(beams, (Afterglow){.beam = flourish->beam,
                                  .from = event->relay,
                                  .to = event->other,
                                  .relayed = event->relay != event->unit,
                                  .point = event->point,
                                  .color = flourish_is_colored(flourish->color)
                                               ? flourish->color
                                               : RGB(LOOKS[flourish->beam].color),
                                  .born = (float)event->tick * TICK_SECONDS});
}

void beams_expire(Afterglows *beams, float seconds) {
    int kept = 0;
    for (int i = 0; i < beams->count; i++)
        if (seconds < beams->items[i].born + LOOKS[beams->items[i].beam].life)
            beams->items[kept++] = beams->items[i];
    beams->count = kept;
}

// NULL for a unit that is not there.
static const KindAsset *kind_of(const Assets *assets, Moment moment, int unit) {
    if (unit < 0 || unit >= moment.to->units.count || moment.to->units.items[unit].removed)
        return NULL;
    return &assets->kinds.items[moment.to->units.items[unit].kind];
}

// A look or a drink starts at the head; the rest at a weapon's tip, or else at a hand.
static Vec3 find_source(const Assets *assets, Moment moment, const Afterglow *glow) {
    const SnapshotUnit *unit = &moment.to->units.items[glow->from];
    const KindAsset *kind = &assets->kinds.items[unit->kind];
    const GearAsset *gear = &kind->gear[SIDE_RIGHT];
    int body = glow->relayed ? kind->torso : kind->head;
    if (glow->relayed || glow->beam == BEAM_RINGS || glow->beam == BEAM_DRAIN)
        return moment_pose(moment, glow->from, body).position;
    if (gear->body_count && unit->phases[SIDE_RIGHT] != PHASE_DROPPED)
        return pose_point(moment_pose(moment, glow->from, gear->tip_body), gear->tip);
    for (int part = 0; part < kind->parts.count; part++)
        if (assets->parts.items[kind->parts.first + part].role == ROLE_HAND) body = part;
    return moment_pose(moment, glow->from, body).position;
}

// No thinner than can be seen from afar.
static float seen_radius(const DrawList *list, Vec3 from, Vec3 to, float radius) {
    float zoom = draw_list_zoom(list, v3_lerp(from, to, 0.5f), v3_distance(from, to));
    return zoom > 0 ? maxf(radius, LEAST_PIXELS / zoom) : 0;
}

static void draw_bright_rod(DrawList *list, Vec3 from, Vec3 to, float radius, Vec3 color) {
    draw_rod(list, from, to, radius, rgba(v3_lerp(color, v3(1, 1, 1), 0.8f), 1), FINISH_GLOW);
    draw_rod(list, from, to, 2.6f * radius, rgba(color, 0.5f), FINISH_GLOW);
}

static Vec3 jag(Rng *rng, float size) {
    Vec3 offset;
    for (int i = 0; i < 3; i++)
        offset.raw[i] = rng_range(rng, -size, size);
    return offset;
}

static void draw_lightning(DrawList *list, Vec3 from, Vec3 to, float radius, float scale,
                           Vec3 color, Rng rng) {
    int kinks = mini(2 + (int)(v3_distance(from, to) / (scale * KINK_M)), MOST_KINKS);
    Vec3 last = from;
    for (int i = 1; i <= kinks; i++) {
        Vec3 next = v3_add(v3_lerp(from, to, (float)i / (float)kinks),
                           jag(&rng, i < kinks ? scale * JAG_M : 0));
        draw_bright_rod(list, last, next, radius, color);
        if (rng_below(&rng, 4) == 0)
            draw_bright_rod(list, next, v3_add(next, jag(&rng, 2 * scale * JAG_M)), radius / 2,
                            color);
        last = next;
    }
}

static void draw_rings(DrawList *list, Vec3 from, Vec3 to, float spent, Vec3 color) {
    Quat facing = piece_pointing(v3_sub(to, from));
    for (int i = 0; i < RINGS; i++) {
        float along = 2 * spent - (float)i / RINGS, size = 0.1f + 0.4f * along;
        if (along <= 0 || along >= 1) continue;
        draw_shape(list, PIECE_RING, (Pose){v3_lerp(from, to, along), facing},
                   v3(size, size, 0.025f),
                   rgba(i % 2 ? color : v3_lerp(color, v3(1, 1, 1), 0.75f), 1), FINISH_GLOW);
    }
}

// Drops that arc from the target to the user.
static void draw_drain(DrawList *list, Vec3 from, Vec3 to, float spent, Vec3 color, Rng rng) {
    for (int i = 0; i < DRAIN_DROPS; i++) {
        float along = 2 * spent - (float)i / DRAIN_DROPS, bulge = 4 * along * (1 - along);
        Vec3 stray = v3_mad(jag(&rng, 0.3f), V3_UP, 0.4f);
        if (bulge <= 0) continue;
        draw_shape(list, PIECE_SPHERE,
                   (Pose){v3_mad(v3_lerp(to, from, along), stray, bulge), QUAT_IDENTITY},
                   glms_vec3_broadcast(0.025f + 0.035f * bulge), rgba(color, 1), FINISH_GLOW);
    }
}

void beams_draw(const Afterglows *beams, const Assets *assets, DrawList *list, Moment moment) {
    for (int i = 0; i < beams->count; i++) {
        const Afterglow *glow = &beams->items[i];
        const KindAsset *struck = kind_of(assets, moment, glow->to);
        float age = moment_seconds(moment) - glow->born, spent = age / LOOKS[glow->beam].life;
        bool heavenly = glow->from == NO_OWNER && glow->beam == BEAM_LIGHTNING;
        if (spent < 0 || spent >= 1 || !(heavenly || kind_of(assets, moment, glow->from))) continue;
        Vec3 to = glow->point,
             from = heavenly ? v3_mad(to, V3_UP, BOLT_HEIGHT_M) : find_source(assets, moment, glow);
        float scale = heavenly ? BOLT_SCALE : 1;
        if (struck)
            to = moment_pose(moment, glow->to,
                             glow->beam == BEAM_RINGS ? struck->head : struck->torso)
                     .position;
        float radius = seen_radius(list, from, to, scale * BEAM_RADIUS_M * (1 - spent * spent));
        uint64_t seed = (uint64_t)glow->from << 20 ^ (uint64_t)(glow->to + 1);
        if (radius == 0) continue;
        if (glow->beam == BEAM_LIGHTNING)
            draw_lightning(list, from, to, radius, scale, glow->color,
                           rng_make(seed, (uint64_t)(moment_seconds(moment) / FLICKER_SECONDS)));
        else if (glow->beam == BEAM_RAY)
            draw_bright_rod(list, from, to, 1.5f * radius, glow->color);
        else if (glow->beam == BEAM_RINGS)
            draw_rings(list, from, to, spent, glow->color);
        else
            draw_drain(list, from, to, spent, glow->color, rng_make(seed, 0));
    }
}

// Returns the middle of the loop.
static Vec3 draw_loop(const Assets *assets, DrawList *list, Moment moment, int unit, Rgba color) {
    const KindAsset *kind = kind_of(assets, moment, unit);
    Pose torso = moment_pose(moment, unit, kind->torso);
    Vec3 half = assets->parts.items[kind->parts.first + kind->torso].half;
    bool upright = half.z >= half.x;
    float girth = 1.25f * (upright ? maxf(half.x, half.y) : maxf(half.y, half.z));
    if (!upright) torso.rotation = quat_mul(torso.rotation, piece_pointing(V3_X));
    draw_shape(list, PIECE_RING, torso, v3(girth, girth, 1.6f * ROPE_RADIUS_M), color, FINISH_MATT);
    return torso.position;
}

// A slack rope hangs as a parabola of its length, and lies on the terrain where it reaches that.
static void draw_rope(const Assets *assets, DrawList *list, Vec3 from, Vec3 to, float length,
                      Vec3 color) {
    float span = v3_distance(from, to), slack = maxf(length - span, 0);
    float sag = minf(sqrtf(3 * span * slack / 8) + slack / 4, length / 2);
    float radius = seen_radius(list, from, to, ROPE_RADIUS_M);
    Vec3 last = from;
    for (int i = 1; radius > 0 && i <= ROPE_LINKS; i++) {
        float along = (float)i / ROPE_LINKS;
        Vec3 next = v3_mad(v3_lerp(from, to, along), V3_UP, -4 * sag * along * (1 - along));
        next.z = fmaxf(next.z, assets_ground(assets, next.x, next.y) + radius);
        draw_rod(list, last, next, radius, rgba(v3_scale(color, i % 2 ? 1 : 0.85f), 1),
                 FINISH_MATT);
        last = next;
    }
}

void beams_draw_ropes(const Assets *assets, DrawList *list, Moment moment) {
    for (int i = 0; i < moment.to->ropes.count; i++) {
        const SnapshotRope *rope = &moment.to->ropes.items[i];
        bool staked = rope->holder == NO_OWNER;
        if (!kind_of(assets, moment, rope->unit) ||
            (!staked && !kind_of(assets, moment, rope->holder)))
            continue;
        Vec3 color = flourish_is_colored(rope->color) ? rope->color : RGB(0xd9b779);
        Vec3 near = draw_loop(assets, list, moment, rope->unit, rgba(color, 1));
        Vec3 far =
            staked ? rope->stake : draw_loop(assets, list, moment, rope->holder, rgba(color, 1));
        if (staked)
            draw_shape(list, PIECE_CYLINDER, (Pose){far, QUAT_IDENTITY}, v3(0.05f, 0.05f, 0.2f),
                       rgba(RGB(0x7a5632), 1), FINISH_MATT);
        draw_rope(assets, list, near, far, rope->length, color);
    }
}
