// Launches, and how a launched body meets the world.
#include "units/harm_stages.h"

#define DAMAGE_PER_STAGE 10.0f
#define MOST_STAGE 30.0f     // keeps the power finite; the rules' cap is met long before
#define STANDARD_MASS 100.0f // kg: heavier bodies fly slower in proportion
#define SMASH_KEEPS 0.8f     // of its speed
#define BOUNCE_KEEPS 0.6f    // of its speed into the surface
#define LEVEL_NORMAL 0.7f    // the least z of a surface that can be landed on
#define RESTING_SPEED 1.0f   // m/s

// After a launch or a bounce, the parts that trail behind still meet the surface for a moment.
enum { CLEARING_TICKS = 4, LEAST_FLIGHT_TICKS = 20 };

static float stage_of(float damage) {
    return minf(floorf(damage / DAMAGE_PER_STAGE), MOST_STAGE);
}

float launch_strength(const LaunchDef *launch, float damage) {
    return launch->knockback * powf(launch->growth, stage_of(damage));
}

float launch_lightness(float mass) {
    return minf(1, STANDARD_MASS / mass);
}

// Pushes the whole body so that the next step leaves it at `velocity`, whatever launches are due.
static void redirect(Battlefield *field, Unit *unit, Vec3 velocity) {
    Condition *condition = &unit->condition;
    // With no step since the last launch, that one's push is still to come.
    bool pending =
        condition->flying && v3_distance(condition->launched_from, unit->body.velocity) == 0;
    Vec3 change = v3_sub(velocity, pending ? condition->launched_to : unit->body.velocity);
    ragdoll_push(&unit->body, field->physics, unit->body.skeleton->torso, unit->body.center,
                 v3_scale(change, unit->body.mass), 0);
    condition->launched_from = unit->body.velocity;
    condition->launched_to = velocity;
    condition->launch_tick = field->tick;
    condition->flying = true;
}

void launch_unit(Battlefield *field, Unit *unit, Vec3 velocity, float stun, int attacker) {
    redirect(field, unit, velocity);
    unit->condition.stun = maxf(unit->condition.stun, stun);
    if (attacker != NO_OWNER) unit->condition.last_attacker = attacker;
    Event *event = harm_event(field, unit, EVENT_LAUNCH, "", attacker);
    event->direction = v3_unit_or(velocity, V3_UP);
    event->size = v3_length(velocity);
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
    figures->push = 0;
    figures->stage = stage_of(victim->condition.damage_taken);
    figures->knockback = launch->knockback;
    figures->growth = launch->growth;
    figures->launch = strength;
    figures->launch_speed = speed;
    figures->hitstun =
        minf(speed / rules->unit_speed * rules->stun * launch->hitstun, rules->max_stun);

    Vec3 away = blow->hit->source == SOURCE_BLADE ? v3_from_yaw(blow->attacker->body.facing)
                                                  : v3_unit_or(v3_flat(blow->hit->direction), V3_X);
    Vec3 direction = v3_mad(v3_scale(away, cosf(launch->angle)), V3_UP, sinf(launch->angle));
    launch_unit(blow->field, victim, v3_scale(direction, figures->launch_speed), figures->hitstun,
                blow->hit->attacker);
    return true;
}

static void report(Battlefield *field, const Unit *unit, const Impact *impact, EventType type,
                   float speed) {
    Event *event = harm_event(field, unit, type, "", NO_OWNER);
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
    bool breakable = solid && level && impact->tag_b.part >= 0 &&
                     world_thing(field->world, impact->tag_b.part)->breakable;
    if (breakable && speed > rules->smash * rules->unit_speed) {
        world_break(field->world, field->physics, impact->tag_b.part);
        redirect(field, unit, v3_scale(velocity, SMASH_KEEPS));
        report(field, unit, impact, EVENT_SMASH, speed);
    } else if (solid && into > rules->bounce * rules->unit_speed) {
        redirect(field, unit, v3_mad(velocity, impact->normal, into * (1 + BOUNCE_KEEPS)));
        report(field, unit, impact, EVENT_BOUNCE, into);
    } else if (level) {
        condition->flying = false;
        report(field, unit, impact, EVENT_LAND, into);
    }
}

void launch_settle(const Battlefield *field, Unit *unit) {
    Condition *condition = &unit->condition;
    if (!unit->alive ||
        (field->tick - condition->launch_tick > LEAST_FLIGHT_TICKS && condition->stun <= 0 &&
         fabsf(unit->body.velocity.z) < RESTING_SPEED &&
         fabsf(condition->velocity.z - unit->body.velocity.z) < GRAVITY * TICK_SECONDS / 2))
        condition->flying = false;
}
