// Turns what the solver did at a weapon's contacts into hits.
#include "physics/query.h"
#include "weapons/blade.h"
#include "weapons/cover.h"
#include "weapons/sides.h"
#include "weapons/swing.h"

#define PRECISION_RADIUS 1.2f // m from the aim at which a hit has no precision left
#define STOPPED 0.3f          // of its speed, below which a blow is over
#define UNCHECKED 0.5f        // of its speed, with which a swing may go on
#define HEAVY_SHARE 0.2f      // of its victim's mass, with which a weapon carries it away
#define CARRY_DEPTH 0.4f      // m through which it does so
#define SAME_WAY 0.7f         // the least cosine between a blow and a contact that is part of it
#define BASH_WAY 0.4f         // the same for a shield, whose face meets all sorts of angles
#define JAR_SECONDS 0.14f
#define CAUGHT_FORCE 150.0f // N
#define CAUGHT_SECONDS 0.5f
#define HARDEST_LOAD 15.0f // times that force: one knock does not count for more
#define CAUGHT_GAP 0.018f  // of the wielder's height, in a joint
#define GIVING_SECONDS 0.4f
#define PLAIN_BEARING DEGREES(30)
#define PLAIN_SEARCH 0.3f // m round the aim

enum { SHORTEST_CARRY = 2, LONGEST_CARRY = 6 }; // ticks

// A weapon after a step.
typedef struct Feel {
    Weapon *weapon;
    const Ragdoll *wielder;
    const Physics *physics;
    const WeaponRules *rules;
    Hits *hits;
} Feel;

static float mass_of(const Feel *feel, int unit) {
    return feel->rules->fighter(feel->rules->context, unit).mass;
}

// Adds all that does not come from the contact.
static void judge(const Feel *feel, Hit *hit, float along, float edge) {
    const Weapon *weapon = feel->weapon;
    const Swing *swing = &weapon->swing;
    int earlier = swing->victim_count;
    float kept = earlier ? clampf(hit->speed / swing->first_speed, blade_kept(earlier), 1) : 1;
    hit->mass = blade_mass(weapon, feel->wielder);
    hit->length = weapon_def_span(weapon->def) * weapon->scale;
    hit->multiplier = swing->def->multiplier *
                      weapon_def_multiplier(weapon->def, weapon->def->kind == WEAPON_SHIELD
                                                             ? INFINITY
                                                             : blade_from_tip(weapon, along));
    if (swing->def->launch || swing->def->no_launch) hit->damage_def = &swing->def->damage_def;
    hit->spent = 1 - kept;
    hit->quality =
        blade_quality(hit->speed / kept, swing->def->peak * weapon->tempo, along, edge, earlier);
    hit->precision = maxf(
        1 - v3_distance(hit->point, swing->aim) / (PRECISION_RADIUS * maxf(weapon->scale, 1)), 0);
}

static void report(const Feel *feel, const PendingHit *strike) {
    const Weapon *weapon = feel->weapon;
    const Impact *first = &strike->collision.first;
    Hit hit = sides_hit(SOURCE_BLADE, weapon->def, weapon->owner, first->a, first->tag_a);
    // An edge is through in the share of a stop's time that it loses of its speed.
    float hardness =
        blade_hardness(weapon, feel->wielder, strike->along) / (strike->cuts ? BLADE_CUT_LOSS : 1);
    collision_describe(&strike->collision, hardness, &hit);
    hit.speed += strike->driven;
    judge(feel, &hit, strike->along, strike->edge);
    array_push(feel->hits, hit);
}

// The share of its speed that the point that struck still has.
static float speed_left(const Feel *feel, const PendingHit *strike) {
    const BodyState *body = physics_body(feel->physics, feel->weapon->bodies[strike->body]);
    Vec3 velocity = body_velocity_at(body, pose_point(body->pose, strike->on_body));
    return v3_dot(velocity, strike->collision.first.normal) / maxf(strike->speed, 1e-3f);
}

// It may bat a weapon aside, cut through, or carry away a victim who is far lighter than it.
static bool goes_on(const Feel *feel, const PendingHit *strike) {
    if (strike->cuts) return true;
    if (strike->stops || speed_left(feel, strike) < UNCHECKED) return false;
    // A shield that is still moving has only met a hand.
    return strike->target == TARGET_WEAPON || feel->weapon->def->kind == WEAPON_SHIELD ||
           blade_mass_behind(feel->weapon, feel->wielder, strike->along) >
               HEAVY_SHARE * mass_of(feel, strike->victim);
}

static void stop(Weapon *weapon) {
    if (weapon->phase != PHASE_STRIKE) return;
    swing_end(weapon);
    weapon->jarred = JAR_SECONDS * weapon->tempo;
}

static bool is_over(const Feel *feel, const PendingHit *strike, bool onward, bool acted) {
    const Collision *collision = &strike->collision;
    if (strike->cuts || speed_left(feel, strike) < STOPPED) return true;
    if (!onward) return collision->ticks >= LONGEST_BLOW;
    if (strike->target == TARGET_WEAPON) return !acted || collision->ticks >= SHORTEST_CARRY;
    // The first touch may be on a hand, with the body still to come.
    float depth = (float)collision->ticks * TICK_SECONDS * collision->first.speed;
    return collision->ticks >= LONGEST_CARRY ||
           (collision->ticks >= SHORTEST_CARRY && depth >= CARRY_DEPTH);
}

// Takes a strike through the end of a tick, and returns whether it lasts.
static bool carry_on(const Feel *feel, PendingHit *strike) {
    Weapon *weapon = feel->weapon;
    Swing *swing = &weapon->swing;
    bool acted = collision_tick(&strike->collision), onward = goes_on(feel, strike);
    if (strike->collision.impulse == 0) return false;
    if (weapon->phase == PHASE_STRIKE && strike->collision.first.tag_a.layer == LAYER_SOLID)
        swing_note_scenery(weapon);
    if (strike->stops) stop(weapon);
    if (!is_over(feel, strike, onward, acted)) return true;
    report(feel, strike);
    if (strike->target == TARGET_PART && swing->victim_count < SWING_MAX_VICTIMS) {
        if (swing->victim_count == 0)
            swing->first_speed = maxf(strike->collision.first.speed + strike->driven, 1e-3f);
        swing->victims[swing->victim_count++] = strike->victim;
        swing_note_hit(weapon);
    }
    if (!onward || swing->victim_count == SWING_MAX_VICTIMS) stop(weapon);
    return false;
}

// Begins a strike at a contact that the weapon did not ask for.
static PendingHit *join(const Feel *feel, const Impact *impact) {
    Weapon *weapon = feel->weapon;
    const BodyState *body = physics_body(feel->physics, impact->a);
    if (weapon->phase != PHASE_STRIKE || impact->speed < BLADE_SLOWEST_HIT * weapon->tempo ||
        weapon->pending_count == WEAPON_MAX_PENDING_HITS)
        return NULL;
    int index = 0;
    while (weapon->bodies[index].bits != impact->a.bits)
        index++;
    weapon->pending[weapon->pending_count] =
        (PendingHit){.victim = impact->tag_b.owner,
                     .target = sides_target(impact->tag_b),
                     .stops = impact->tag_b.layer == LAYER_SHIELD,
                     .along = 1,
                     .edge = 1,
                     .body = index,
                     .on_body = pose_local(body->pose, impact->point),
                     .speed = impact->speed,
                     .direction = v3_scale(impact->normal, -1)};
    return &weapon->pending[weapon->pending_count++];
}

// Of two blades that meet in mid-stroke only one has asked for the contact.
static PendingHit *join_clash(const Feel *feel, const Impact *impact) {
    bool clash = feel->weapon->def->kind == WEAPON_MELEE && impact->tag_b.layer == LAYER_HELD;
    return clash ? join(feel, impact) : NULL;
}

// Whether a contact of a shield's is a blow, if the shield is being swung.
static bool is_bash(const Feel *feel, const Impact *impact) {
    const Weapon *weapon = feel->weapon;
    Tag tag = impact->tag_b;
    if (!(tag.layer & (LAYER_PART | LAYER_SHIELD)) || tag.owner == NO_OWNER ||
        -v3_dot(impact->normal, weapon->swing.direction) < BASH_WAY)
        return false;
    for (int i = 0; i < weapon->swing.victim_count; i++)
        if (weapon->swing.victims[i] == tag.owner) return false;
    return sides_may_hurt(feel->rules, weapon->owner, tag.owner) &&
           sides_alive(feel->rules, tag.owner);
}

// A shield is an ordinary body, so it needs no sweep: the step finds its contacts.
static void read_bash(const Feel *feel) {
    Weapon *weapon = feel->weapon;
    if (weapon->phase != PHASE_STRIKE && weapon->pending_count == 0) return;
    int count;
    const Impact *impacts = physics_impacts(feel->physics, feel->wielder->group, &count);
    for (const Impact *impact = impacts; impact < impacts + count; impact++) {
        if (impact->a.bits != weapon->bodies[0].bits || !is_bash(feel, impact)) continue;
        PendingHit *strike = sides_strike(weapon, impact->tag_b);
        if (!strike) strike = join(feel, impact);
        Impact struck = impact_reversed(impact);
        if (strike) collision_add(&strike->collision, &struck);
    }
}

// A weapon that is caught gives way before it can tear the arm or pin two units together.
static void bear(const Feel *feel, float impulse, bool touched) {
    Weapon *weapon = feel->weapon;
    const Ragdoll *wielder = feel->wielder;
    // It rattles against what holds it, so the force is judged by its recent mean.
    float load = impulse / (CAUGHT_FORCE * TICK_SECONDS * wielder->mass / WEAPON_USUAL_MASS);
    weapon->pressed = lerpf(weapon->pressed, minf(load, HARDEST_LOAD),
                            minf(TICK_SECONDS / (CAUGHT_SECONDS * weapon->tempo), 1));
    if (weapon->pressed < 1e-3f) weapon->pressed = 0;
    bool tearing =
        touched && physics_joint_gap(feel->physics, wielder->group) > CAUGHT_GAP * wielder->height;
    if (!tearing && weapon->pressed < 1) return;
    weapon->giving = GIVING_SECONDS * weapon->tempo;
    weapon->pressed = 0;
}

static void read_impacts(const Feel *feel) {
    Weapon *weapon = feel->weapon;
    int count;
    const Impact *impacts = physics_impacts(feel->physics, feel->wielder->group, &count);
    float pressing = 0;
    bool touched = false;
    for (int i = 0; i < count; i++) {
        const Impact *impact = &impacts[i];
        if (impact->tag_a.layer != LAYER_HELD || impact->tag_a.part != (int)weapon->side) continue;
        PendingHit *strike = sides_strike(weapon, impact->tag_b);
        if (!strike) strike = join_clash(feel, impact);
        Impact struck = impact_reversed(impact);
        // The shaft may be leaning on the victim that the tip is coming for.
        if (strike && v3_dot(struck.normal, strike->direction) < SAME_WAY) strike = NULL;
        if (strike)
            collision_add(&strike->collision, &struck);
        else if (!weapon->holding_off)
            pressing += impact->impulse;
        touched |= !strike;
    }
    bear(feel, pressing, touched);
}

static const Touch *nearest_victim(const Feel *feel, const Touch *touches, int count) {
    const Weapon *weapon = feel->weapon;
    const Touch *best = NULL;
    float nearest = INFINITY;
    for (const Touch *touch = touches; touch < touches + count; touch++) {
        Vec3 part = physics_body(feel->physics, touch->body)->pose.position;
        float distance = v3_distance(part, weapon->swing.aim);
        if (distance >= nearest || !sides_may_hurt(feel->rules, weapon->owner, touch->tag.owner) ||
            !sides_alive(feel->rules, touch->tag.owner) ||
            cover_hides_place(feel->physics, feel->wielder, part))
            continue;
        nearest = distance;
        best = touch;
    }
    return best;
}

// Without blade physics, a swing lands at its curve's peak on whatever it was aimed at, if that is
// in reach, ahead and not behind a wall.
static void strike_by_rule(const Feel *feel) {
    Weapon *weapon = feel->weapon;
    Swing *swing = &weapon->swing;
    if (swing->past || swing->time < swing->def->peak_time) return;
    Vec3 offset = v3_flat(v3_sub(swing->aim, feel->wielder->center));
    bool in_reach = v3_length(offset) <= weapon_reach(weapon, feel->wielder).most;
    swing->past = in_reach || !swing->couched;
    if (!in_reach || fabsf(angle_wrap(v3_yaw(offset) - swing->facing)) > PLAIN_BEARING) return;
    Touch touches[16];
    int count = physics_overlap(feel->physics, swing->aim, swing->aim, PLAIN_SEARCH,
                                (Filter){LAYER_PART, weapon->owner}, touches, COUNT_OF(touches));
    const Touch *touch = nearest_victim(feel, touches, count);
    // One who is breaking through aims at the scenery itself.
    if (!touch && physics_overlap(feel->physics, swing->aim, swing->aim, PLAIN_SEARCH / 2,
                                  (Filter){LAYER_SOLID | LAYER_PROP, NO_OWNER}, touches, 1))
        touch = touches;
    if (!touch) return;
    Hit hit = sides_hit(SOURCE_BLADE, weapon->def, weapon->owner, touch->body, touch->tag);
    hit.point = touch->point;
    hit.direction = swing->direction;
    hit.speed = swing->def->peak * weapon->tempo;
    judge(feel, &hit, 1, 1);
    hit.quality = 1;
    hit_stop_dead(&hit, hit.victim == NO_OWNER ? INFINITY : mass_of(feel, hit.victim));
    array_push(feel->hits, hit);
    if (hit.victim != NO_OWNER) swing_note_hit(weapon);
}

void weapon_collect_hits(Weapon *weapon, const Ragdoll *wielder, const Physics *physics,
                         const WeaponRules *rules, Hits *hits) {
    Feel feel = {weapon, wielder, physics, rules, hits};
    if (!rules->blade_physics) {
        if (weapon->phase == PHASE_STRIKE && weapon_def_strikes(weapon->def)) strike_by_rule(&feel);
        return;
    }
    if (weapon->def->kind == WEAPON_SHIELD)
        read_bash(&feel);
    else
        read_impacts(&feel);
    int kept = 0;
    for (int i = 0; i < weapon->pending_count; i++)
        if (carry_on(&feel, &weapon->pending[i])) weapon->pending[kept++] = weapon->pending[i];
    weapon->pending_count = kept;
}
