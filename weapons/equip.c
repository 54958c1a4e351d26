// Builds a weapon's bodies and joints, and takes them away.
#include "weapons/chain.h"
#include "weapons/hold.h"

#define LEAST_BALL 0.2f // m: the least inertia, as a ball's radius
#define GRIP_FIRMNESS 0.8f
#define MOST_LOAD 0.25f // share of its wielder's mass that a weapon in the hand may have

// The centre of the capsule's cap that is farther from `point`.
static Vec3 far_end(const BodyState *body, Vec3 point) {
    Vec3 half = body->shape.kind == SHAPE_CAPSULE ? body->shape.half : V3_ZERO;
    Vec3 a = pose_point(body->pose, half), b = pose_point(body->pose, v3_scale(half, -1));
    return v3_distance(a, point) > v3_distance(b, point) ? a : b;
}

static Pose torso_pose(const Ragdoll *wielder, const Physics *physics) {
    return physics_body(physics, wielder->parts[wielder->skeleton->torso])->pose;
}

static Holder take_arm(Ragdoll *wielder, const Physics *physics, Side side) {
    const SkeletonDef *skeleton = wielder->skeleton;
    int part = skeleton->hands[side], parent = maxi(skeleton->parts.items[part].parent_index, 0);
    const BodyState *forearm = physics_body(physics, wielder->parts[part]);
    const BodyState *upper = physics_body(physics, wielder->parts[parent]);
    bool jointed = skeleton->parts.items[parent].role == ROLE_ARM;
    Vec3 hand = far_end(forearm, upper->pose.position), elbow = far_end(forearm, hand);
    Vec3 shoulder = jointed ? far_end(upper, hand) : elbow;
    wielder->hand_busy[side] = true;
    return (Holder){.body = wielder->parts[part],
                    .shoulder = pose_local(torso_pose(wielder, physics), shoulder),
                    .hand = pose_local(forearm->pose, hand),
                    .reach = maxf(v3_distance(hand, elbow) + v3_distance(elbow, shoulder), 0.01f),
                    .mass = 0.6f * forearm->mass + (jointed ? 0.2f * upper->mass : 0)};
}

// A body with no hand on that side carries the weapon on its head.
static Holder take_mount(const Ragdoll *wielder, const Physics *physics,
                         const AttachmentDef *mount) {
    const SkeletonDef *skeleton = wielder->skeleton;
    int part = mount ? skeleton_find(skeleton, mount->part) : skeleton->head;
    BodyId body = wielder->parts[part < 0 ? skeleton->torso : part];
    const BodyState *state = physics_body(physics, body);
    Vec3 at = mount ? v3_scale(mount->at, wielder->scale) : V3_ZERO;
    return (Holder){.body = body,
                    .hand = at,
                    .mass = state->mass,
                    .shoulder =
                        pose_local(torso_pose(wielder, physics), pose_point(state->pose, at))};
}

static void take_hold(Weapon *weapon, Ragdoll *wielder, const Physics *physics) {
    const WeaponDef *def = weapon->def;
    const int *hands = wielder->skeleton->hands;
    Side other = weapon->side == SIDE_RIGHT ? SIDE_LEFT : SIDE_RIGHT;
    weapon->holder_count = 1;
    if (def->mount || hands[weapon->side] < 0) {
        weapon->holders[0] = take_mount(wielder, physics, def->mount);
        return;
    }
    weapon->holders[0] = take_arm(wielder, physics, weapon->side);
    wielder->hand_leads[weapon->side] = true;
    if ((def->second_hand != 0 || def->strung) && hands[other] >= 0 && !wielder->hand_busy[other])
        weapon->holders[weapon->holder_count++] = take_arm(wielder, physics, other);
}

// Mass goes with the cube of size, but small folk carry stouter arms than that, or their blows
// would count for nothing. It stays in a ratio to the wielder's that joints can bear.
static float heft_for(const WeaponDef *def, const Ragdoll *wielder) {
    float heft = wielder->scale * wielder->scale * maxf(wielder->scale, 1),
          build = wielder->mass / WEAPON_USUAL_MASS;
    if (!def->mount) heft = clampf(heft, build / 2, build * 2);
    return minf(heft, MOST_LOAD * wielder->mass / def->mass);
}

// The weapon has the same inertia about every axis: a rod's across its length. A thin rod's own is
// so small about its axis that it would spin up without bound.
static float ball_radius(const Weapon *weapon) {
    const WeaponDef *def = weapon->def;
    float whole = def->length + def->butt + 2 * def->radius;
    if (def->kind == WEAPON_SHIELD) whole = maths_hypot(whole, def->width);
    return maxf(whole / sqrtf(4.8f), LEAST_BALL) * weapon->scale;
}

static void find_mass_data(Weapon *weapon) {
    const WeaponDef *def = weapon->def;
    float ball = ball_radius(weapon), own = def->mass * weapon->heft;
    float masses[] = {own, weapon->holders[0].mass,
                      weapon->holders[1].joint.bits ? weapon->holders[1].mass : 0};
    float places[] = {-weapon_def_grip(def).z * weapon->scale, 0, def->second_hand * weapon->scale};
    MassData mass_data = {.roll = 0.4f * own * ball * ball};
    for (int i = 0; i < COUNT_OF(masses); i++) {
        mass_data.mass += masses[i];
        mass_data.center += masses[i] * places[i];
        mass_data.inertia += masses[i] * places[i] * places[i];
    }
    mass_data.center /= mass_data.mass;
    mass_data.inertia += mass_data.roll - mass_data.mass * mass_data.center * mass_data.center;
    weapon->mass_data = mass_data;
}

static Shape shape_of(const Weapon *weapon) {
    const WeaponDef *def = weapon->def;
    float half = (def->length + def->butt) / 2;
    if (def->kind == WEAPON_SHIELD)
        return (Shape){SHAPE_BOX,
                       .half = v3_scale(v3(def->radius, def->width / 2, half), weapon->scale)};
    return (Shape){SHAPE_CAPSULE, def->radius * weapon->scale, v3(0, 0, half * weapon->scale)};
}

static void join(const Weapon *weapon, Holder *holder, JointKind kind, Physics *physics) {
    Vec3 hand = pose_point(physics_body(physics, holder->body)->pose, holder->hand);
    holder->joint = physics_add_joint(physics, &(JointDef){.kind = kind,
                                                           .a = holder->body,
                                                           .b = weapon->bodies[0],
                                                           .anchor = hand,
                                                           .axis = V3_UP,
                                                           .firmness = GRIP_FIRMNESS});
}

static void build(Weapon *weapon, const Ragdoll *wielder, Physics *physics) {
    const WeaponDef *def = weapon->def;
    Holder *holder = &weapon->holders[0];
    Pose carrier = physics_body(physics, holder->body)->pose;
    Vec3 hand = pose_point(carrier, holder->hand);
    const HoldDef *hold = def->carry && !grip_is_rigid(weapon) ? def->carry : &def->hold;
    // A rigid grip keeps the angle that it has to its holder in the rest pose.
    Quat frame = grip_is_rigid(weapon) ? carrier.rotation : torso_pose(wielder, physics).rotation;
    Quat rotation = quat_mul(frame, hold_rotation(weapon, hold));
    Vec3 center = v3_mad(hand, quat_rotate(rotation, weapon_def_grip(def)), -weapon->scale);
    Layer layer = def->kind == WEAPON_SHIELD ? LAYER_SHIELD : LAYER_HELD;
    weapon->mass = def->mass * weapon->heft;
    weapon->bodies[weapon->body_count++] = physics_add_body(
        physics, &(BodyDef){.group = wielder->group,
                            .pose = {center, rotation},
                            .shape = shape_of(weapon),
                            .mass = weapon->mass,
                            .least_radius = ball_radius(weapon),
                            .friction = 0.4f,
                            .report_impacts = layer == LAYER_SHIELD && weapon_def_strikes(def),
                            .chained = def->chain,
                            .skids = holder->reach > 0,
                            .tag = {layer, weapon->owner, (int)weapon->side}});
    join(weapon, holder, grip_is_rigid(weapon) ? JOINT_FIXED : JOINT_BALL, physics);
    if (def->chain) chain_build(weapon, wielder->group, physics);
}

void weapon_equip(Weapon *weapon, const WeaponDef *def, Ragdoll *wielder, Side side,
                  Physics *physics, uint64_t seed) {
    *weapon = (Weapon){.def = def,
                       .side = side,
                       .scale = wielder->scale,
                       .tempo = sqrtf(wielder->scale),
                       .owner = physics_body(physics, wielder->parts[0])->tag.owner,
                       .target_size = {.age = INFINITY},
                       .rng = rng_make(seed, (uint64_t)side)};
    if (!def) return;
    weapon->heft = heft_for(def, wielder);
    // Time to come on guard, and not the same for all, so that ranks do not strike as one.
    weapon->rest = rng_range(&weapon->rng, 0.25f, 0.6f) * weapon->tempo;
    take_hold(weapon, wielder, physics);
    build(weapon, wielder, physics);
    find_mass_data(weapon);
}

void weapon_regrip(Weapon *weapon, Physics *physics) {
    if (!weapon->regripping) return;
    weapon->regripping = false;
    Holder *second = &weapon->holders[1];
    if (second->joint.bits) {
        physics_remove_joint(physics, second->joint);
        second->joint = (JointId){0};
    } else {
        join(weapon, second, JOINT_BALL, physics);
    }
    find_mass_data(weapon);
}

void weapon_drop(Weapon *weapon, Ragdoll *wielder, Physics *physics) {
    if (!weapon->def || weapon->phase == PHASE_DROPPED) return;
    weapon->phase = PHASE_DROPPED;
    weapon->guarding = weapon->regripping = weapon->dragging = false;
    weapon->force = V3_ZERO;
    weapon->pending_count = 0;
    weapon->draw = weapon->combo = 0;
    if (weapon->deflector.def) physics_remove_body(physics, weapon->deflector.sphere);
    weapon->deflector = (Deflector){0};
    bool mounted = weapon->holders[0].reach == 0;
    if (!mounted) wielder->hand_busy[weapon->side] = wielder->hand_leads[weapon->side] = false;
    if (weapon->holder_count == 2) wielder->hand_busy[1 - weapon->side] = false;
    physics_remove_joint(physics, weapon->holders[0].joint);
    physics_remove_joint(physics, weapon->holders[1].joint);
    // What stays on the body meets no other body, so on a free joint it could swing for ever. A
    // chain cannot be stilled that way, and falls off.
    if ((mounted || weapon->def->natural) && !weapon->def->chain) {
        join(weapon, &weapon->holders[0], JOINT_FIXED, physics);
        return;
    }
    weapon->dropped = physics_add_group(physics);
    for (int i = 0; i < weapon->body_count; i++)
        physics_regroup(physics, weapon->bodies[i], weapon->dropped,
                        (Tag){LAYER_LOOSE, NO_OWNER, 0});
    physics_set_passive(physics, weapon->dropped, true);
}

void weapon_take_back(Weapon *weapon, Ragdoll *wielder, Physics *physics) {
    if (!weapon->def || weapon->phase != PHASE_DROPPED) return;
    const Weapon old = *weapon;
    for (int i = 0; !old.dropped.bits && i < old.body_count; i++)
        physics_remove_body(physics, old.bodies[i]);
    weapon_remove(weapon, physics);
    *weapon = (Weapon){.def = old.def,
                       .side = old.side,
                       .scale = old.scale,
                       .tempo = old.tempo,
                       .heft = old.heft,
                       .owner = old.owner,
                       .holder_count = old.holder_count,
                       .target_size = {.age = INFINITY},
                       .rng = old.rng};
    // The arms were measured in the rest pose, and cannot be in any other.
    for (int i = 0; i < old.holder_count; i++) {
        weapon->holders[i] = old.holders[i];
        weapon->holders[i].joint = (JointId){0};
        if (old.holders[i].reach > 0) wielder->hand_busy[i ? 1 - old.side : old.side] = true;
    }
    if (old.holders[0].reach > 0) wielder->hand_leads[old.side] = true;
    build(weapon, wielder, physics);
    find_mass_data(weapon);
}

void weapon_remove(Weapon *weapon, Physics *physics) {
    if (weapon->dropped.bits) physics_remove_group(physics, weapon->dropped);
    weapon->dropped = (GroupId){0};
    weapon->deflector = (Deflector){0};
    weapon->guarding = weapon->regripping = false;
    weapon->phase = PHASE_DROPPED;
}
