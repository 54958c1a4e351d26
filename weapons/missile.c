// What small shots and balls both do: steer, land, and come back to the hand.
#include "weapons/cover.h"
#include "weapons/missiles.h"
#include "weapons/sides.h"

#define FIRST_SEARCH 3.0f     // m round its aim, in which a homing shot picks its quarry
#define LATER_SEARCH 8.0f     // m round itself, in which it picks another
#define STAMINA_RANGES 2.0f   // that it flies before it is spent, or twice that if it returns
#define STAMINA_M 15.0f       // besides
#define LONGEST_STEERING 8.0f // s
#define CATCH_REACH 0.45f     // m from the hand
#define CATCH_WARNING 0.7f    // s before it arrives that the hand goes up
#define CATCH_KICK 4.0f       // m/s: the most that it gives the hand
#define SPARE_SECONDS 2.0f    // that it takes to find another, for one that is lost

enum { SEARCH_TICKS = 6 };

bool missile_may_hurt(const Missile *missile, Tag tag, const WeaponRules *rules) {
    return sides_target(tag) != TARGET_SCENERY && sides_alive(rules, tag.owner) &&
           sides_may_hurt(rules, missile->shooter, tag.owner);
}

void missile_land(Missile *missile, Vec3 point, Tag on, const ProjectileContext *flight) {
    if (missile->reported) return;
    missile->reported = true;
    bool struck = missile_may_hurt(missile, on, flight->rules);
    array_push(flight->landings, (Landing){missile->shooter, struck ? on.owner : NO_OWNER, point,
                                           missile->weapon, struck && on.layer != LAYER_PART});
}

// The weapon that shot it, if that is still in a living hand; else NULL.
static Weapon *owner_of(const Missile *missile, const WeaponRules *rules) {
    Fighter fighter = rules->fighter(rules->context, missile->shooter);
    Weapon *weapon = &fighter.weapons[missile->side];
    return fighter.alive && weapon->def == missile->weapon && weapon->phase != PHASE_DROPPED
               ? weapon
               : NULL;
}

static Vec3 hand_of(const Weapon *weapon, const Physics *physics) {
    return physics_body(physics, weapon->bodies[0])->pose.position;
}

static const BodyState *find_quarry(const Missile *missile, Course *course, Vec3 position,
                                    const ProjectileContext *flight) {
    const WeaponRules *rules = flight->rules;
    const BodyState *body = physics_body(flight->physics, course->quarry);
    if (body && sides_alive(rules, body->tag.owner) &&
        rules->teams[body->tag.owner] != rules->teams[missile->shooter])
        return body;
    if (course->blind-- > 0) return NULL;
    course->blind = SEARCH_TICKS;
    bool first = course->flown == 0;
    course->quarry = rules->quarry(
        rules->context, &(QuarrySearch){missile->shooter, first ? course->goal : position,
                                        first ? FIRST_SEARCH : LATER_SEARCH, course->victims,
                                        mini(course->victim_count, SWING_MAX_VICTIMS)});
    return physics_body(flight->physics, course->quarry);
}

Vec3 missile_steer(const Missile *missile, Course *course, Vec3 position, Vec3 velocity,
                   const ProjectileContext *flight) {
    const ShotDef *shot = missile->weapon->shot;
    const Weapon *owner = shot->returns ? owner_of(missile, flight->rules) : NULL;
    float stamina = STAMINA_RANGES * shot->range * (shot->returns ? 2.0f : 1.0f) + STAMINA_M;
    if (course->flown > stamina || missile->age > LONGEST_STEERING || (shot->returns && !owner))
        course->leg = LEG_SPENT;
    if (course->leg == LEG_SPENT) return velocity;
    const BodyState *quarry = shot->homing > 0 && course->leg == LEG_OUT
                                  ? find_quarry(missile, course, position, flight)
                                  : NULL;
    course->flown += v3_length(velocity) * TICK_SECONDS;
    if (!owner)
        return quarry ? course_home(course, shot, velocity, v3_sub(quarry->pose.position, position),
                                    quarry->velocity)
                      : velocity;
    // The curve is drawn after the quarry as fast as that force could have moved it.
    if (quarry)
        course->goal = v3_add(course->goal, v3_limit(v3_sub(quarry->pose.position, course->goal),
                                                     shot->homing * missile->age * TICK_SECONDS));
    return course_circuit(course, shot, missile->scale, position, velocity,
                          hand_of(owner, flight->physics));
}

bool missile_catch(Missile *missile, const Course *course, Vec3 position, Vec3 velocity,
                   const ProjectileContext *flight) {
    const ShotDef *shot = missile->weapon->shot;
    if (!course_is_circuit(course, shot) || course->leg == LEG_OUT) return false;
    Weapon *owner = owner_of(missile, flight->rules);
    if (!owner) return false;
    Vec3 hand = hand_of(owner, flight->physics), offset = v3_sub(hand, position);
    float speed = v3_length(velocity), distance = v3_length(offset);
    if (v3_dot(offset, velocity) <= 0 && course->leg == LEG_TURN) return false;
    owner->catching |= distance < CATCH_WARNING * speed;
    if (distance > (CATCH_REACH + shot->radius) * missile->scale + speed * TICK_SECONDS ||
        cover_between(flight->physics, position, hand))
        return false;
    Vec3 impulse =
        v3_limit(v3_scale(velocity, shot->mass * missile->heft), CATCH_KICK * owner->mass);
    physics_apply_force(flight->physics, owner->bodies[0], v3_scale(impulse, TICKS_PER_SECOND));
    missile->caught = true;
    return true;
}

void missile_end(const Missile *missile, const ProjectileContext *flight) {
    Weapon *owner = missile->weapon->shot->returns ? owner_of(missile, flight->rules) : NULL;
    if (!owner || owner->away == 0) return;
    owner->away--;
    owner->catching = false;
    if (missile->caught || owner->lost) return;
    owner->lost = true;
    owner->rest += SPARE_SECONDS * owner->tempo;
}
