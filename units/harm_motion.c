// What a blow does to its victim's motion, beyond what the solver has done.
#include "units/harm_stages.h"

#define USUAL_GAIN 20.0f
#define STRUCK_PART_SHARE 0.5f // of a push
#define STRUCK_PART_SPEED 5.0f // m/s that this may add to the part
#define STAGGERING_WHIRL 0.35f // of a rigid body's turn: the feet are on the ground
#define WHIRLING_KICK 0.7f     // m/s
#define LEAST_KILL 0.05f       // of what a killing blow can add
#define WORST_PAIN 0.3f        // of its health, from which a blow hurts all that it can

static float rule_gain(const RulesDef *rules) {
    if (!isnan(rules->gain)) return rules->gain;
    return rules->motion == MOTION_PUSH ? 1 : USUAL_GAIN;
}

static float pain_of(const Blow *blow) {
    return minf(blow->figures.damage / (WORST_PAIN * blow->victim->def->health), 1);
}

// The N·s that the gain adds. It eases off toward its limit, so that a harder blow always adds
// more.
static float added_impulse(const Blow *blow) {
    const RulesDef *rules = blow->field->rules;
    const Hit *hit = blow->hit;
    // The ground has no need of help, and a body that it threw back would never come to rest.
    if (isinf(hit->mass) || hit->speed <= 0) return 0;
    float added = (rule_gain(rules) - 1) * hit->impulse * blow->figures.directness;
    float most =
        (rules->exaggeration.pace * hit->speed + rules->exaggeration.sting * pain_of(blow)) *
        minf(blow->victim->body.mass, STANDARD_MASS);
    return added / maths_hypot(1, added / most);
}

// What a blow would drive into the ground goes away from its striker instead.
static Vec3 added_direction(const Blow *blow, float lift) {
    Vec3 direction = blow->hit->direction;
    if (direction.z < 0) {
        bool by_hand = blow->hit->source == SOURCE_BLADE;
        Vec3 away =
            by_hand ? v3_sub(blow->victim->body.center, blow->attacker->body.center) : direction;
        direction = v3_mad(v3_flat(direction), v3_unit_or(v3_flat(away), V3_X), -direction.z);
    }
    direction = v3_unit_or(direction, V3_X);
    direction.z = maxf(direction.z, lift);
    return v3_unit_or(direction, V3_UP);
}

static void give_impulse(const Blow *blow, Vec3 impulse, float whirl) {
    Ragdoll *body = &blow->victim->body;
    Physics *physics = blow->field->physics;
    const Hit *hit = blow->hit;
    if (v3_dot(impulse, impulse) == 0) return;
    float most = STRUCK_PART_SPEED * physics_body(physics, body->parts[blow->part])->mass;
    Vec3 local = hit->source == SOURCE_BLAST ? V3_ZERO
                                             : v3_limit(v3_scale(impulse, STRUCK_PART_SHARE), most);
    physics_apply_force(physics, body->parts[blow->part], v3_scale(local, TICKS_PER_SECOND));
    ragdoll_fling(body, physics, hit->point, v3_sub(impulse, local),
                  blow->victim->carrier == NO_OWNER ? whirl : 0);
}

void motion_push(Blow *blow) {
    const Hit *hit = blow->hit;
    Unit *victim = blow->victim;
    HitFigures *figures = &blow->figures;
    if (hit->source == SOURCE_POWER)
        ragdoll_flinch(&victim->body, blow->part, V3_ZERO, pain_of(blow));
    if (hit->impulse <= 0) return;
    bool kills = victim->alive && victim->condition.doom;
    // Most deaths leave the body on its feet for a moment, and a few take it off them.
    float drama = kills ? rng_range(&victim->rng, 0, 1) : 0;
    drama *= drama;
    const GainRules *rules = &blow->field->rules->exaggeration;
    float added =
        added_impulse(blow) * (kills ? lerpf(1, rules->kill, lerpf(LEAST_KILL, 1, drama)) : 1);
    figures->push = hit->impulse + added;
    figures->gain = figures->push / hit->impulse;
    Vec3 own = v3_scale(hit->direction, hit->impulse),
         more = v3_scale(added_direction(blow, drama * rules->lift), added);
    // A collision's own impulse has been given to as it came.
    Vec3 kick =
        v3_scale(hit->source == SOURCE_COLLISION ? more : v3_add(own, more), 1 / victim->body.mass);
    if (!kills && !isinf(hit->mass)) ragdoll_flinch(&victim->body, blow->part, kick, pain_of(blow));
    // A light blow can turn it as it would a rigid body, but a heavy one would sweep its feet away.
    float whirl = clampf(WHIRLING_KICK * victim->body.build.tempo / maxf(v3_length(kick), 1e-3f),
                         STAGGERING_WHIRL, 1);
    bool afoot = victim->body.stance == STANCE_UP;
    give_impulse(blow, hit->unfelt ? v3_add(own, more) : more, afoot ? lerpf(whirl, 1, drama) : 1);
}

void motion_move(Blow *blow) {
    const RulesDef *rules = blow->field->rules;
    const Hit *hit = blow->hit;
    const LaunchDef *launch = rules->motion == MOTION_PUSH ? NULL : blow->damage_def->launch;
    // Were falls and fire to launch, a body would never come to rest.
    bool struck = !hit_is_direct(hit) && (hit->source != SOURCE_COLLISION || hit->damage_def);
    if (!launch && rules->motion == MOTION_LAUNCH && struck) launch = &rules->launching.standard;
    if (!launch || blow->victim->carrier != NO_OWNER || !launch_victim(blow, launch))
        motion_push(blow);
}
