// Turns what a swept blade touches into hits.
#include "weapons/blade.h"
#include "weapons/chain.h"
#include "weapons/range.h"
#include "weapons/sides.h"
#include "weapons/swing.h"

#define SLOWEST_HIT 1.0f      // m/s
#define PRECISION_RADIUS 1.2f // m from the aim at which a hit has no precision left
#define FLESH_DRAG 0.45f // share of the struck point's speed that a victim takes from the blade
#define REBOUND 1.2f     // the same, for what stops it
#define COUCH_BODY_SHARE 0.25f // of the wielder's mass, which is behind a couched weapon
#define COUCH_PUSH_FACTOR 4.0f
#define PLAIN_BEARING DEGREES(30)
#define PLAIN_SEARCH 0.3f // m round the aim

typedef struct Strike {
    Grip grip;
    const WeaponRules *rules;
    Hits *hits;
    bool by_chain; // it is the links that are being swept, and not the head
} Strike;

static const BodyState *striking_body(const Grip *grip) {
    return physics_body(grip->physics, grip->weapon->bodies[grip->weapon->body_count - 1]);
}

// Only the forward stroke is blocked, and never by what the wielder stands on.
static bool blocks(const Grip *grip, const Touch *touch) {
    const Ragdoll *wielder = grip->wielder;
    Vec3 ahead = v3_from_yaw(grip->weapon->swing.facing),
         offset = v3_sub(touch->point, wielder->center);
    bool floor = touch->normal.z > 0.7f && offset.z < -0.3f * wielder->height;
    return !floor && v3_dot(offset, ahead) > 0 &&
           v3_dot(body_velocity_at(striking_body(grip), touch->point), ahead) > 0;
}

static bool matters(void *context, const Touch *touch) {
    const Strike *strike = context;
    const Weapon *weapon = strike->grip.weapon;
    HitTarget target = sides_target(touch->tag);
    if (target == TARGET_SCENERY) return !weapon->swing.past;
    int victim = touch->tag.owner;
    if (!sides_may_hurt(strike->rules, weapon->owner, victim)) return false;
    for (int i = 0; i < weapon->swing.victim_count; i++)
        if (weapon->swing.victims[i] == victim) return false;
    Fighter fighter = strike->rules->fighter(strike->rules->context, victim);
    return fighter.alive && (target != TARGET_WEAPON || fighter.weapons[touch->tag.part].guarding);
}

static float edge_term(const Grip *grip, Vec3 direction) {
    const Weapon *weapon = grip->weapon;
    if (!weapon->def->edged || weapon->swing.def->style == STYLE_THRUST) return 1;
    Vec3 local = quat_rotate(quat_inverse(striking_body(grip)->pose.rotation), direction);
    return blade_edge(atan2f(fabsf(local.x), fabsf(local.y)));
}

// A hit by the swing under way, `along` 0..1 from the heel of what strikes to its tip.
static Hit measure(const Grip *grip, const Touch *touch, Vec3 direction, float speed, float along) {
    const Weapon *weapon = grip->weapon;
    const Swing *swing = &weapon->swing;
    float edge = edge_term(grip, direction), cap = BLADE_PUSH_CAP * maxf(weapon->heft, 1);
    float from_tip =
        (1 - along) * v3_distance(weapon->blade.heel, weapon->blade.tip) / weapon->scale;
    Hit hit = sides_hit(SOURCE_BLADE, weapon->def, weapon->owner, touch->body, touch->tag);
    hit.point = touch->point;
    hit.direction = direction;
    hit.speed = speed;
    hit.mass =
        striking_body(grip)->mass + (swing->couched ? COUCH_BODY_SHARE * grip->wielder->mass : 0);
    hit.length = weapon_def_span(weapon->def) * weapon->scale;
    hit.multiplier = weapon_def_multiplier(weapon->def, from_tip);
    hit.quality =
        blade_quality(speed, swing->def->peak * weapon->tempo, along, edge, swing->victim_count);
    hit.precision = maxf(
        1 - v3_distance(touch->point, swing->aim) / (PRECISION_RADIUS * maxf(weapon->scale, 1)), 0);
    hit.push = blade_push(hit.mass, speed, edge, swing->couched ? COUCH_PUSH_FACTOR * cap : cap);
    return hit;
}

// The striker's side of the impulse. The weapon takes as much as checks it, for the whole would
// fling it back faster than it came; the arm passes the rest to the body.
static void recoil(const Grip *grip, const Hit *hit, float drag) {
    const Weapon *weapon = grip->weapon;
    const Poise *poise = &weapon->poise;
    const BodyState *body = striking_body(grip);
    Vec3 point = weapon->def->chain ? body->pose.position : hit->point;
    Vec3 lever =
        v3_cross(v3_sub(point, v3_mad(grip->hand, grip->axis, poise->center)), hit->direction);
    float felt = weapon->def->chain ? body->mass
                                    : 1 / (1 / poise->mass + v3_dot(lever, lever) / poise->inertia);
    float own = minf(drag * felt * hit->speed, hit->push);
    physics_push_at(grip->physics, weapon->bodies[weapon->body_count - 1],
                    v3_scale(hit->direction, -own / TICK_SECONDS), point);
    if (weapon->def->chain) chain_brace(grip);
    grip_jolt(grip->wielder, grip->physics, v3_scale(hit->direction, own - hit->push));
}

static bool meet(void *context, const Touch *touch) {
    Strike *strike = context;
    const Grip *grip = &strike->grip;
    Swing *swing = &grip->weapon->swing;
    if (sides_target(touch->tag) == TARGET_SCENERY && !blocks(grip, touch)) return true;
    Vec3 velocity = body_velocity_at(striking_body(grip), touch->point);
    Vec3 direction = v3_unit_or(velocity, grip->axis);
    if (touch->body.bits)
        velocity = v3_sub(velocity,
                          body_velocity_at(physics_body(grip->physics, touch->body), touch->point));
    float speed = v3_dot(velocity, direction);
    if (speed < SLOWEST_HIT * grip->weapon->tempo) return true;

    float along = !grip->weapon->def->chain ? touch->along
                  : strike->by_chain        ? touch->along / 2
                                            : 1;
    Hit hit = measure(grip, touch, direction, speed, along);
    array_push(strike->hits, hit);
    bool flesh = hit.target == TARGET_PART;
    recoil(grip, &hit, flesh ? FLESH_DRAG : REBOUND);
    if (flesh) swing->victims[swing->victim_count++] = hit.victim;
    if (flesh && swing->victim_count < SWING_MAX_VICTIMS) return true;
    swing_end(grip->weapon);
    return false;
}

// Without blade physics, a swing lands at its curve's peak on whatever it was aimed at, if that is
// in reach and ahead.
static void strike_by_rule(Strike *strike) {
    const Grip *grip = &strike->grip;
    Weapon *weapon = grip->weapon;
    Swing *swing = &weapon->swing;
    if (swing->past || swing->time < swing->def->peak_time) return;
    Vec3 offset = v3_flat(v3_sub(swing->aim, grip->wielder->center));
    bool in_reach = v3_length(offset) <= weapon_reach(weapon, grip->wielder).most;
    swing->past = in_reach || !swing->couched;
    if (!in_reach || fabsf(angle_wrap(v3_yaw(offset) - swing->facing)) > PLAIN_BEARING) return;
    Touch touches[16];
    int count = physics_overlap(grip->physics, swing->aim, swing->aim, PLAIN_SEARCH,
                                (Filter){LAYER_PART, weapon->owner}, touches, COUNT_OF(touches));
    const Touch *best = NULL;
    float nearest = INFINITY;
    for (const Touch *touch = touches; touch < touches + count; touch++) {
        float distance =
            v3_distance(physics_body(grip->physics, touch->body)->pose.position, swing->aim);
        if (distance >= nearest || !matters(strike, touch)) continue;
        nearest = distance;
        best = touch;
    }
    if (!best) return;
    Hit hit = measure(grip, best, swing->direction, swing->def->peak * weapon->tempo, 1);
    hit.quality = 1;
    array_push(strike->hits, hit);
}

// A chain that catches something whips its head round on to it, though less well than a clean hit.
static void sweep_links(Strike *strike, Sweep head) {
    Weapon *weapon = strike->grip.weapon;
    Sweep links = head;
    links.from = (Segment){weapon->chain_top, head.from.heel};
    weapon->chain_top = chain_top(&strike->grip);
    links.to = (Segment){weapon->chain_top, head.to.heel};
    links.radius = CHAIN_LINK_RADIUS * weapon->scale;
    strike->by_chain = true;
    blade_sweep(strike->grip.physics, &links);
}

void weapon_sweep(Weapon *weapon, const Ragdoll *wielder, Physics *physics,
                  const WeaponRules *rules, Hits *hits) {
    if (weapon->phase != PHASE_STRIKE || weapon->def->kind != WEAPON_MELEE) return;
    Strike strike = {grip_read(weapon, wielder, physics, 1), rules, hits, false};
    const ChainDef *chain = weapon->def->chain;
    Sweep sweep = {.from = weapon->blade,
                   .to = swing_blade(weapon, physics),
                   .radius = (chain ? chain->head_radius : weapon->def->radius) * weapon->scale,
                   .filter = {LAYER_PART | LAYER_SHIELD | LAYER_HELD | LAYER_SOLID | LAYER_PROP,
                              weapon->owner},
                   .matters = matters,
                   .meet = meet,
                   .context = &strike};
    weapon->blade = sweep.to;
    if (!rules->blade_physics) {
        strike_by_rule(&strike);
        return;
    }
    blade_sweep(physics, &sweep);
    if (chain && weapon->phase == PHASE_STRIKE) sweep_links(&strike, sweep);
}
