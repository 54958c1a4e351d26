// Makes a held weapon solid. Each tick it is swept along the motion that it is about to make, and
// what it would meet becomes a contact with a gap, which the solver lets close and no further.
#include "physics/sweep.h"
#include "weapons/blade.h"
#include "weapons/cover.h"
#include "weapons/sides.h"

#define MARGIN 0.03f        // m that forces may add to the motion within the tick
#define BURIED 0.06f        // m: a weapon this deep in somebody is left to come out by itself
#define CLEAN_EDGE 0.8f     // the edge term below which a cut is a slap
#define FORWARD 0.2f        // the least cosine between a blow and its swing's push
#define BITE 0.6f           // friction in a blow
#define POINT_BITE 1.5f     // friction of a levelled point
#define POINT_END 0.9f      // of the way to the tip
#define POINT_ON 0.35f      // the least cosine between the shaft and the surface's normal
#define BRACE_FORCE 5000.0f // N
#define COUCH_FORCE 9000.0f // N

enum { MOST_APPROACHES = 12 };

typedef struct Lookout {
    Weapon *weapon;
    const Ragdoll *wielder;
    Physics *physics;
    const WeaponRules *rules;
    int body; // of the weapon's, which is being swept
    const BodyState *state;
    bool checked; // something that comes earlier in the sweep will slow it
} Lookout;

static Fighter fighter_of(const Lookout *lookout, int unit) {
    return lookout->rules->fighter(lookout->rules->context, unit);
}

static bool is_mounted(const Weapon *weapon) {
    return weapon->holders[0].reach == 0;
}

static bool is_striking(const Weapon *weapon) {
    return weapon->phase == PHASE_STRIKE && weapon->def->kind == WEAPON_MELEE;
}

// A siege arm is part of its engine, and what a thrower holds only stands for the next load.
static bool is_solid(const Weapon *weapon) {
    const WeaponDef *def = weapon->def;
    if (def->kind == WEAPON_RANGED && (is_mounted(weapon) || def->natural)) return false;
    return weapon->giving == 0 || is_striking(weapon);
}

// Fists and horns would be shields if blades could not get past them.
static bool can_block(const Weapon *weapon) {
    return is_solid(weapon) && (weapon->guarding || !(is_mounted(weapon) || weapon->def->natural));
}

// Two weapons need one contact. The one that is striking asks for it.
static bool asks_about(const Lookout *lookout, const Weapon *theirs) {
    const Weapon *mine = lookout->weapon;
    if (!can_block(theirs)) return false;
    if (!can_block(mine) || is_striking(mine) != is_striking(theirs)) return is_striking(mine);
    int my_lot = fighter_of(lookout, mine->owner).lot,
        their_lot = fighter_of(lookout, theirs->owner).lot;
    return my_lot != their_lot ? my_lot < their_lot : mine->owner < theirs->owner;
}

static bool meets(void *context, int owner) {
    const Lookout *lookout = context;
    const Weapon *weapon = lookout->weapon;
    if (owner == NO_OWNER) return is_striking(weapon);
    if (!sides_may_hurt(lookout->rules, weapon->owner, owner)) return false;
    for (int i = 0; is_striking(weapon) && i < weapon->swing.victim_count; i++)
        if (weapon->swing.victims[i] == owner) return false;
    return sides_alive(lookout->rules, owner);
}

// Only the forward stroke is blocked, and never by what the wielder stands on.
static bool blocks(const Lookout *lookout, const Approach *approach) {
    const Ragdoll *wielder = lookout->wielder;
    const Swing *swing = &lookout->weapon->swing;
    Vec3 ahead = v3_from_yaw(swing->facing), offset = v3_sub(approach->point, wielder->center);
    bool floor = approach->normal.z > 0.7f && offset.z < -0.3f * wielder->height;
    return !swing->past && !floor && v3_dot(offset, ahead) > 0 &&
           v3_dot(body_velocity_at(lookout->state, approach->point), ahead) > 0;
}

static float closing_speed(const Lookout *lookout, const Approach *approach, Vec3 normal) {
    Vec3 velocity = body_velocity_at(lookout->state, approach->point);
    const BodyState *other = physics_body(lookout->physics, approach->body);
    if (other) velocity = v3_sub(velocity, body_velocity_at(other, approach->point));
    return -v3_dot(velocity, normal);
}

static ContactDef contact_for(const Lookout *lookout, const Approach *approach, Vec3 normal) {
    float closing = maxf(closing_speed(lookout, approach, normal), 0);
    return (ContactDef){.a = lookout->weapon->bodies[lookout->body],
                        .b = approach->body,
                        .tag_b = approach->tag,
                        .point = approach->point,
                        .normal = normal,
                        .gap = approach->gap + closing * approach->time * TICK_SECONDS};
}

// Where on the weapon, from the heel of what strikes to its tip; below 0 on a part that does not.
static float along_blade(const Lookout *lookout, const Approach *approach) {
    const Weapon *weapon = lookout->weapon;
    const WeaponDef *def = weapon->def;
    // A chain that catches something whips its head round on to it, though less well.
    if (def->chain)
        return lookout->body == 0 ? -1 : lookout->body == weapon->body_count - 1 ? 1 : 0.25f;
    float from_hand = (approach->along * (def->length + def->butt) + def->length - def->butt) / 2;
    bool reversed = is_striking(weapon) && weapon->swing.def->reversed;
    return minf(reversed ? -from_hand / maxf(def->butt, 0.01f) : from_hand / def->length, 1);
}

// A haft does not cut: on a weapon with zones, only they do.
static bool cuts_cleanly(const Weapon *weapon, const PendingHit *strike) {
    const WeaponDef *def = weapon->def;
    if (!def->edged || def->chain || weapon->swing.def->style != STYLE_CUT || weapon->swing.couched)
        return false;
    bool on_edge = def->zones.count == 0 || blade_from_tip(weapon, strike->along) <=
                                                def->zones.items[def->zones.count - 1].within;
    return strike->target == TARGET_PART && on_edge && strike->edge >= CLEAN_EDGE;
}

// The strike that an approach is part of, begun if need be; NULL if there is no room for it.
static PendingHit *strike_for(const Lookout *lookout, const Approach *approach, Vec3 velocity) {
    Weapon *weapon = lookout->weapon;
    PendingHit *known = sides_strike(weapon, approach->tag);
    if (known || weapon->pending_count == WEAPON_MAX_PENDING_HITS) return known;
    HitTarget target = sides_target(approach->tag);
    Pose pose = lookout->state->pose;
    PendingHit strike = {
        .victim = approach->tag.owner,
        .target = target,
        .stops = target == TARGET_WEAPON
                     ? fighter_of(lookout, approach->tag.owner).weapons[approach->tag.part].guarding
                     : target != TARGET_PART,
        .along = maxf(along_blade(lookout, approach), 0),
        .edge = blade_edge_toward(weapon, pose.rotation, velocity),
        .body = lookout->body,
        .on_body = v3_scale(lookout->state->shape.half, approach->along),
        .speed = v3_length(velocity),
        .direction = v3_unit_or(velocity, V3_ZERO)};
    strike.driven = maxf(v3_dot(weapon->force, strike.direction), 0) * approach->time *
                    TICK_SECONDS / blade_mass_behind(weapon, lookout->wielder, strike.along);
    strike.cuts = cuts_cleanly(weapon, &strike);
    weapon->pending[weapon->pending_count] = strike;
    return &weapon->pending[weapon->pending_count++];
}

static void brace(const Lookout *lookout, float force) {
    const Ragdoll *wielder = lookout->wielder;
    if (is_mounted(lookout->weapon)) return;
    physics_brace(lookout->physics, lookout->weapon->bodies[0],
                  wielder->parts[wielder->skeleton->pelvis],
                  quat_rotate(lookout->state->pose.rotation, V3_UP),
                  force * wielder->mass / WEAPON_USUAL_MASS);
}

// As a stroke begins, the weapon may still be going back from its wind-up.
static bool goes_forward(const Weapon *weapon, Vec3 direction) {
    const Swing *swing = &weapon->swing;
    return swing->couched ||
           (swing->def->style == STYLE_CUT && swing->time > swing->def->peak_time) ||
           v3_dot(direction, swing->direction) > FORWARD;
}

// A blow dents what it meets and does not glance off, so its contact faces the way that it came.
// Returns false if this is no blow.
static bool ask_for_blow(Lookout *lookout, const Approach *approach) {
    Weapon *weapon = lookout->weapon;
    Vec3 velocity = body_velocity_at(lookout->state, approach->point);
    Vec3 normal = v3_unit_or(v3_scale(velocity, -1), approach->normal);
    const PendingHit *begun = sides_strike(weapon, approach->tag);
    if (begun && begun->collision.ticks > 0) {
        normal = v3_scale(begun->collision.first.normal, -1);
    } else if (!is_striking(weapon) || along_blade(lookout, approach) < 0 ||
               !goes_forward(weapon, v3_scale(normal, -1)) ||
               closing_speed(lookout, approach, normal) < BLADE_SLOWEST_HIT * weapon->tempo) {
        return false;
    }
    // A near miss that turns into a hit is found in the next tick.
    if (approach->gap > 0 && !(begun && begun->collision.ticks > 0)) return true;
    PendingHit *strike = strike_for(lookout, approach, velocity);
    if (!strike || (strike->cuts && (begun || lookout->checked))) return true;
    ContactDef contact = contact_for(lookout, approach, normal);
    contact.gap -= minf(approach->gap, 0);
    contact.friction = BITE;
    if (strike->cuts) {
        contact.kept_speed = (1 - BLADE_CUT_LOSS) * closing_speed(lookout, approach, normal);
        contact.most_impulse = BLADE_CUT_IMPULSE * maxf(weapon->heft, 1);
    }
    if (weapon->swing.couched) brace(lookout, COUCH_FORCE);
    weapon->holding_off |= weapon_def_is_pole(weapon->def) && strike->target != TARGET_WEAPON;
    physics_request_contact(lookout->physics, &contact);
    lookout->checked = true;
    return true;
}

static bool is_levelled_at(const Lookout *lookout, const Approach *approach, Vec3 axis) {
    const Weapon *weapon = lookout->weapon;
    return weapon_def_is_pole(weapon->def) && !is_striking(weapon) &&
           approach->tag.layer != LAYER_HELD && along_blade(lookout, approach) > POINT_END &&
           -v3_dot(approach->normal, axis) > POINT_ON;
}

// A shaft slides along what it leans on, so that it cannot hook. A point digs in, and is braced.
static void ask_to_lean(const Lookout *lookout, const Approach *approach) {
    Vec3 axis = quat_rotate(lookout->state->pose.rotation, V3_UP);
    bool levelled = is_levelled_at(lookout, approach, axis);
    ContactDef contact =
        contact_for(lookout, approach, levelled ? v3_scale(axis, -1) : approach->normal);
    if (levelled) {
        contact.friction = POINT_BITE;
        lookout->weapon->holding_off = true;
        if (lookout->weapon->phase != PHASE_WIND_UP) brace(lookout, BRACE_FORCE);
    }
    physics_request_contact(lookout->physics, &contact);
}

static bool is_buried(const Lookout *lookout, const Approach *approaches, int count, int owner) {
    for (int i = 0; i < count; i++)
        if (approaches[i].tag.owner == owner && approaches[i].time == 0 &&
            approaches[i].gap < -BURIED * minf(lookout->weapon->scale, 1))
            return true;
    return false;
}

static Vec3 hand_of(const Physics *physics, const Weapon *weapon) {
    const Holder *holder = &weapon->holders[0];
    return pose_point(physics_body(physics, holder->body)->pose, holder->hand);
}

// A weapon may reach through a wall, but does nothing on the other side, and nothing is done to it
// there. Horns may even begin on the other side.
static bool is_behind_wall(const Lookout *lookout, const Approach *approach, Vec3 root) {
    const Physics *physics = lookout->physics;
    Tag tag = approach->tag;
    if (cover_between(physics, root, approach->point)) return true;
    if (tag.layer != LAYER_HELD) return false;
    const Holder *theirs = &fighter_of(lookout, tag.owner).weapons[tag.part].holders[0];
    return cover_between(physics, physics_body(physics, theirs->body)->pose.position,
                         approach->point);
}

static void sweep_body(Lookout *lookout) {
    const Weapon *weapon = lookout->weapon;
    unsigned scenery = is_striking(weapon) ? LAYER_SOLID | LAYER_PROP : 0;
    Approach approaches[MOST_APPROACHES];
    int count =
        physics_sweep(lookout->physics,
                      &(Sweep){lookout->state, MARGIN * weapon->scale,
                               LAYER_PART | LAYER_SHIELD | LAYER_HELD | scenery, meets, lookout},
                      approaches, MOST_APPROACHES);
    if (count == 0) return;
    Vec3 root =
        cover_reach(lookout->physics, lookout->wielder, hand_of(lookout->physics, weapon), 0);
    for (const Approach *approach = approaches; approach < approaches + count; approach++) {
        Tag tag = approach->tag;
        if (sides_target(tag) == TARGET_SCENERY) {
            if (blocks(lookout, approach)) ask_for_blow(lookout, approach);
            continue;
        }
        if (tag.layer == LAYER_HELD &&
            !asks_about(lookout, &fighter_of(lookout, tag.owner).weapons[tag.part]))
            continue;
        if (is_behind_wall(lookout, approach, root)) continue;
        if (!ask_for_blow(lookout, approach) && !is_buried(lookout, approaches, count, tag.owner))
            ask_to_lean(lookout, approach);
    }
}

void weapon_look_ahead(Weapon *weapon, const Ragdoll *wielder, Physics *physics,
                       const WeaponRules *rules) {
    weapon->holding_off = false;
    if (weapon->def->kind == WEAPON_SHIELD || !rules->blade_physics || !is_solid(weapon)) return;
    Lookout lookout = {weapon, wielder, physics, rules, .checked = false};
    // The head of a chain comes first.
    for (lookout.body = weapon->body_count - 1; lookout.body >= 0; lookout.body--) {
        lookout.state = physics_body(physics, weapon->bodies[lookout.body]);
        sweep_body(&lookout);
    }
}
