// Grab and throw: a hand, or a beast's jaws, reaches for a head, is jointed to it, hoists the
// victim and lets fly.
#include "units/ability_effects.h"
#include "weapons/cover.h"

#define MOST_MASS_SHARE 0.6f // of its own that a unit can lift
#define REACH_SECONDS 1.2f   // before it gives up
#define SNATCH_SHARE 0.15f   // of the user's height: from this near the hand draws the victim in
#define GRIP_SHARE 0.04f     // of the user's height: across this gap the joint closes
#define PULL_STIFFNESS 90.0f // 1/s²
#define PULL_DAMPING 14.0f   // 1/s
#define PULL_LIMIT 35.0f     // m/s²
#define HOIST_AHEAD 0.25f    // of the user's height, from its centre
#define HOIST_ABOVE 0.5f
#define THROW_ANGLE DEGREES(32)
#define THROW_STUN 1.5f // s
#define HELD_STUN 0.2f  // s, renewed each tick
#define GRIP_STRENGTH 1.6f
#define STOOP 0.8f

// A free hand, or else the head.
static int grabbing_part(const Unit *user) {
    const SkeletonDef *skeleton = user->body.skeleton;
    return skeleton->hands[SIDE_LEFT] >= 0 ? skeleton->hands[SIDE_LEFT] : skeleton->head;
}

static Vec3 grip_point(const Unit *user, const Physics *physics) {
    return ragdoll_limb_tip(&user->body, physics, grabbing_part(user));
}

// The acceleration of a limited spring that brings a body across `offset`.
static Vec3 pull(Vec3 offset, Vec3 velocity) {
    return v3_limit(v3_mad(v3_scale(offset, PULL_STIFFNESS), velocity, -PULL_DAMPING), PULL_LIMIT);
}

static void move_grip(Unit *user, Physics *physics, Vec3 place, float load) {
    ragdoll_reach(
        &user->body, physics,
        &(LimbGoal){
            .part = grabbing_part(user), .place = place, .strength = GRIP_STRENGTH, .load = load});
}

Grab grab_current(const Unit *unit) {
    for (int i = 0; i < unit->abilities.slots.count; i++)
        if (unit->abilities.slots.items[i].grab.phase != GRAB_NONE)
            return unit->abilities.slots.items[i].grab;
    return (Grab){0};
}

bool grab_possible(const Unit *user, const Unit *victim) {
    return grab_current(user).phase == GRAB_NONE && !status_has(&user->statuses, STATUS_HELD) &&
           victim->alive && !status_has(&victim->statuses, STATUS_HELD) &&
           !victim->condition.flying && victim->carrier == NO_OWNER && victim->rider == NO_OWNER &&
           victim->body.mass <= MOST_MASS_SHARE * user->body.mass;
}

static const EffectDef *throw_of(const Unit *user, int slot) {
    const AbilityState *state = &user->abilities.slots.items[slot];
    return ability_effect(state->def, state->grab.effect);
}

void grab_start(const AbilityUse *use) {
    Unit *user = use->user, *victim = use->target;
    use_state(use)->grab = (Grab){.phase = GRAB_REACH, .victim = victim->id, .effect = use->step};
    user->body.hand_busy[SIDE_LEFT] = user->body.hand_leads[SIDE_LEFT] = true;
    status_add(&victim->statuses, STATUS_HELD, INFINITY, user->id);
}

static void let_go(Battlefield *field, Unit *user, int slot, Unit *victim) {
    const Weapon *right = &user->weapons[SIDE_RIGHT];
    physics_remove_joint(field->physics, user->abilities.slots.items[slot].grab.joint);
    user->abilities.slots.items[slot].grab = (Grab){0};
    user->body.hand_busy[SIDE_LEFT] =
        harm_holds(&user->weapons[SIDE_LEFT]) || (harm_holds(right) && right->holder_count == 2);
    user->body.hand_leads[SIDE_LEFT] = harm_holds(&user->weapons[SIDE_LEFT]);
    status_end(&victim->statuses, STATUS_HELD);
}

static void reach(Battlefield *field, Unit *user, int slot, Unit *victim) {
    Grab *grab = &user->abilities.slots.items[slot].grab;
    BodyId head = victim->body.parts[victim->body.skeleton->head];
    Vec3 place = physics_body(field->physics, head)->pose.position;
    Vec3 offset = v3_sub(grip_point(user, field->physics), place);
    BodyId hand = user->body.parts[grabbing_part(user)];
    float gap = v3_length(offset) - physics_body(field->physics, hand)->shape.radius -
                physics_body(field->physics, head)->shape.radius;
    bool walled =
        cover_between(field->physics, physics_body(field->physics, hand)->pose.position, place);
    float share = walled ? INFINITY : gap / user->body.height;
    move_grip(user, field->physics, place, 0);
    if (share < GRIP_SHARE) {
        grab->joint = physics_add_joint(
            field->physics,
            &(JointDef){.kind = JOINT_BALL, .a = hand, .b = head, .anchor = place, .axis = V3_UP});
        grab->phase = GRAB_HOLD;
        grab->time = 0;
        wind_up_throw(user, user->abilities.slots.items[slot].def,
                      effect_seconds(throw_of(user, slot), NULL));
    } else if (share < SNATCH_SHARE) {
        Vec3 acceleration = v3_mad(pull(offset, v3_sub(victim->body.velocity, user->body.velocity)),
                                   V3_UP, GRAVITY);
        Vec3 impulse = v3_scale(acceleration, victim->body.mass * TICK_SECONDS);
        ragdoll_push(&victim->body, field->physics, victim->body.skeleton->head, place, impulse, 0);
        ragdoll_push(&user->body, field->physics, grabbing_part(user), place, v3_scale(impulse, -1),
                     0);
    }
    if (grab->time > REACH_SECONDS) let_go(field, user, slot, victim);
}

static void hoist(Battlefield *field, Unit *user, int slot, Unit *victim) {
    const EffectDef *def = throw_of(user, slot);
    Vec3 ahead = v3_from_yaw(user->body.facing);
    if (user->abilities.slots.items[slot].grab.time >= effect_seconds(def, NULL)) {
        let_go(field, user, slot, victim);
        Vec3 direction =
            v3_mad(v3_scale(ahead, maths_cos(THROW_ANGLE)), V3_UP, maths_sin(THROW_ANGLE));
        launch_unit(field, victim, v3_scale(direction, def->speed), THROW_STUN, user->id);
        return;
    }
    Vec3 aloft = v3_mad(v3_scale(ahead, HOIST_AHEAD), V3_UP, HOIST_ABOVE);
    const HandGoal *goal = &user->body.acting.hands[SIDE_LEFT];
    move_grip(user, field->physics,
              goal->weight > 0 ? goal->place : v3_mad(user->body.center, aloft, user->body.height),
              victim->body.mass);
    status_add(&victim->statuses, STATUS_STUNNED, HELD_STUN, user->id);
}

void grab_update(Battlefield *field, Unit *user, int slot) {
    Grab *grab = &user->abilities.slots.items[slot].grab;
    Unit *victim = &field->units.items[grab->victim];
    grab->time += TICK_SECONDS;
    if (!user->alive || user->condition.down || victim->removed ||
        physics_wrenched(field->physics, victim->body.group))
        let_go(field, user, slot, victim);
    else if (grab->phase == GRAB_REACH)
        reach(field, user, slot, victim);
    else
        hoist(field, user, slot, victim);
}

Vec3 grab_lean(const Unit *user) {
    float lean = grab_current(user).phase == GRAB_REACH ? STOOP : 0;
    return v3_scale(v3_from_yaw(user->body.facing), lean);
}
