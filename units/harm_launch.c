// Launches, and how a launched body meets the world.
#include "units/harm_stages.h"

#define DAMAGE_PER_STAGE 10.0f
#define MOST_STAGE 30.0f   // keeps the power finite; the rules' cap is met long before
#define SMASH_KEEPS 0.8f   // of its speed
#define BOUNCE_KEEPS 0.6f  // of its speed into the surface
#define LEVEL_NORMAL 0.7f  // the least z of a surface that can be landed on
#define RESTING_SPEED 1.0f // m/s

// After a launch or a bounce, the parts that trail behind still meet the surface for a moment.
enum { CLEARING_TICKS = 4, LEAST_FLIGHT_TICKS = 20 };

static float stage_of(float damage) {
    return minf(floorf(damage / DAMAGE_PER_STAGE), MOST_STAGE);
}

float launch_strength(const LaunchDef *launch, float damage) {
    return launch->knockback * maths_powf(launch->growth, stage_of(damage));
}

float launch_lightness(float mass) {
    return minf(1, STANDARD_MASS / mass);
}

// The velocity that the next step will leave it with. With no step since the last launch, that
// one's push is still to come.
static Vec3 due_velocity(const Unit *unit) {
    const Condition *condition = &unit->condition;
    bool pending =
        condition->flying && v3_distance(condition->launched_from, unit->body.velocity) == 0;
    return pending ? condition->launched_to : unit->body.velocity;
}

// Pushes the whole body, at a point, so that the next step leaves it at `velocity`.
static void redirect(Battlefield *field, Unit *unit, Vec3 velocity, Vec3 point) {
    Condition *condition = &unit->condition;
    Vec3 change = v3_sub(velocity, due_velocity(unit));
    ragdoll_fling(&unit->body, field->physics, point, v3_scale(change, unit->body.mass), 1);
    condition->launched_from = unit->body.velocity;
    condition->launched_to = velocity;
    condition->launch_tick = field->tick;
    condition->rebound = V3_ZERO;
    condition->flying = true;
}

static void send_flying(Battlefield *field, Unit *unit, Vec3 velocity, Vec3 point, float stun,
                        int attacker) {
    redirect(field, unit, velocity, point);
    status_add(&unit->statuses, STATUS_STUNNED, stun, attacker);
    if (attacker != NO_OWNER) unit->condition.last_attacker = attacker;
    Event *event = harm_event(field, unit, EVENT_LAUNCH, "", attacker);
    event->direction = v3_unit_or(velocity, V3_UP);
    event->size = v3_length(velocity);
}

void launch_unit(Battlefield *field, Unit *unit, Vec3 velocity, float stun, int attacker) {
    send_flying(field, unit, velocity, unit_torso(field, unit)->pose.position, stun, attacker);
}

bool launch_victim(Blow *blow, const LaunchDef *launch) {
    const LaunchRules *rules = &blow->field->rules->launching;
    Unit *victim = blow->victim;
    HitFigures *figures = &blow->figures;
    float strength = launch_strength(launch, victim->condition.damage_taken);
    float speed = strength * rules->unit_speed;
    // Only in a tally does damage wear down a giant's weight; elsewhere the cap comes first.
    if (blow->field->rules->harm != HARM_TALLY) speed = minf(speed, rules->max_speed);
    speed = minf(speed * launch_lightness(victim->body.mass), rules->max_speed);
    if (speed < LEAST_LAUNCH_SPEED) return false;
    figures->groups |= FIGURES_LAUNCH;
    figures->stage = stage_of(victim->condition.damage_taken);
    figures->knockback = launch->knockback;
    figures->growth = launch->growth;
    figures->launch = strength;
    figures->launch_speed = speed;
    figures->hitstun =
        minf(speed / rules->unit_speed * rules->stun * launch->hitstun, rules->max_stun);

    Vec3 away = blow->hit->source == SOURCE_BLADE ? v3_from_yaw(blow->attacker->body.facing)
                                                  : v3_unit_or(v3_flat(blow->hit->direction), V3_X);
    Vec3 direction =
        v3_mad(v3_scale(away, maths_cos(launch->angle)), V3_UP, maths_sin(launch->angle));
    const Hit *hit = blow->hit;
    // It adds to what the blow has done, but replaces an earlier launch, lest they pile up.
    Vec3 velocity = victim->condition.flying ? V3_ZERO : victim->body.velocity;
    if (hit->unfelt) velocity = v3_mad(velocity, hit->direction, hit->impulse / victim->body.mass);
    velocity = v3_mad(velocity, direction, speed - minf(v3_dot(velocity, direction), 0));
    send_flying(blow->field, victim, velocity, hit->point, figures->hitstun, hit->attacker);
    return true;
}

static void report(Battlefield *field, const Unit *unit, const Impact *impact, EventType type,
                   const char *name, float speed) {
    Event *event = harm_event(field, unit, type, name, NO_OWNER);
    event->point = impact->point;
    event->direction = impact->normal;
    event->size = speed;
}

void launch_meet(Battlefield *field, Unit *unit, const Impact *impact) {
    const LaunchRules *rules = &field->rules->launching;
    Condition *condition = &unit->condition;
    Vec3 velocity = condition->velocity;
    float speed = v3_length(velocity), into = -v3_dot(velocity, impact->normal);
    if (into <= 0 || field->tick - condition->launch_tick < CLEARING_TICKS) return;
    bool solid = impact->tag_b.layer == LAYER_SOLID, level = impact->normal.z > LEVEL_NORMAL;
    int thing = solid ? world_thing_tagged(field->world, impact->tag_b) : -1;
    if (thing >= 0 && world_thing_state(field->world, thing)->gone) return;
    // Under other rules, and for other things, it is their strength that counts.
    const ThingDef *def = thing < 0 ? NULL : world_thing(field->world, thing);
    bool breakable = def && level && def->breakable && def->kind == THING_PLATFORM &&
                     field->rules->motion == MOTION_LAUNCH;
    if (breakable && speed > rules->smash * rules->unit_speed) {
        world_smash(field->world, field->physics, thing,
                    (Smash){impact->point, v3_scale(velocity, SMASH_KEEPS), unit->body.height});
        redirect(field, unit, v3_scale(velocity, SMASH_KEEPS), unit->body.center);
        report(field, unit, impact, EVENT_SMASH, thing_label(def), speed);
    } else if (solid && into > rules->bounce * rules->unit_speed) {
        redirect(field, unit, v3_mad(velocity, impact->normal, into * (1 + BOUNCE_KEEPS)),
                 unit->body.center);
        condition->rebound = impact->normal;
        report(field, unit, impact, EVENT_BOUNCE, "", into);
    } else if (level) {
        condition->flying = false;
        report(field, unit, impact, EVENT_LAND, "", into);
    }
}

// The surface goes on pushing during the step of a bounce, and what it adds is taken off again.
static void trim_rebound(const Battlefield *field, Unit *unit) {
    Condition *condition = &unit->condition;
    float excess = v3_dot(v3_sub(unit->body.velocity, condition->launched_to), condition->rebound);
    if (excess > 0 && !unit->removed)
        ragdoll_fling(&unit->body, field->physics, unit->body.center,
                      v3_scale(condition->rebound, -excess * unit->body.mass), 0);
    condition->rebound = V3_ZERO;
}

void launch_settle(const Battlefield *field, Unit *unit) {
    Condition *condition = &unit->condition;
    if (field->tick == condition->launch_tick + 1) trim_rebound(field, unit);
    if (!unit->alive ||
        (field->tick - condition->launch_tick > LEAST_FLIGHT_TICKS &&
         !status_has(&unit->statuses, STATUS_STUNNED) &&
         fabsf(unit->body.velocity.z) < RESTING_SPEED &&
         fabsf(condition->velocity.z - unit->body.velocity.z) < GRAVITY * TICK_SECONDS / 2))
        condition->flying = false;
}
