// Explosions.
#include "weapons/cover.h"
#include "weapons/missiles.h"
#include "weapons/sides.h"

#define BLAST_MASS 10.0f // kg that a blast strikes with, for its damage
#define BLAST_LIFT 1.0f  // added to the outward direction: bodies are to fly, not to slide
#define BLAST_RISE 0.05f // m above its centre that it spreads from, to clear the ground's bumps

enum { MOST_TOUCHES = 2048, MOST_VICTIMS = 256 };

static const DamageDef blast_damage = {.penetration = 0.5f, .accuracy = 1};

// What a blast reaches of one unit.
typedef struct Caught {
    const Touch *nearest;
    float share; // of the blast's speed, at the nearest part
    float mass;  // kg, of the parts in reach that nothing shelters
} Caught;

void missile_explode(const Missile *missile, Vec3 center, Blasts *blasts) {
    const BlastDef *def = missile->weapon->shot->blast;
    if (!def) return;
    Blast blast = {*def, center, missile->shooter, missile->weapon->info.id, missile->weapon};
    blast.def.radius *= sqrtf(missile->scale);
    array_push(blasts, blast);
}

static float share_at(const Blast *blast, Vec3 point) {
    float out = v3_distance(point, blast->center) / blast->def.radius;
    return maxf(1 - out * out, 0);
}

static Vec3 direction_at(const Blast *blast, Vec3 point) {
    Vec3 out = v3_unit_or(v3_sub(point, blast->center), V3_UP);
    return v3_unit_or(v3_mad(out, V3_UP, BLAST_LIFT), V3_UP);
}

// Anything heavier than a person is thrown less far.
static float impulse_on(const Blast *blast, float mass, float share) {
    return minf(mass, sqrtf(mass * WEAPON_USUAL_MASS)) * blast->def.speed * share;
}

// A crate shelters the living, but not the rest of its stack.
static void throw_body(const Blast *blast, Vec3 source, Physics *physics, BodyId id) {
    const BodyState *body = physics_body(physics, id);
    Vec3 center = body->pose.position;
    Touch wall;
    if (physics_ray(physics, source, center, (Filter){LAYER_TERRAIN | LAYER_SOLID, NO_OWNER},
                    &wall))
        return;
    float impulse = impulse_on(blast, body->mass, share_at(blast, center));
    physics_apply_force(physics, id, v3_scale(direction_at(blast, center), impulse / TICK_SECONDS));
}

static void catch_part(const Blast *blast, const Physics *physics, const Touch *touch,
                       Caught *caught, int *count) {
    int at = *count - 1;
    while (at >= 0 && caught[at].nearest->tag.owner != touch->tag.owner)
        at--;
    if (at < 0 && *count == MOST_VICTIMS) return;
    if (at < 0) caught[at = (*count)++] = (Caught){.nearest = touch};
    const BodyState *body = physics_body(physics, touch->body);
    float share = share_at(blast, body->pose.position);
    caught[at].mass += body->mass;
    if (share <= caught[at].share) return;
    caught[at].share = share;
    caught[at].nearest = touch;
}

static void report(const Blast *blast, const Physics *physics, const WeaponRules *rules,
                   const Caught *caught, Hits *hits) {
    const Touch *touch = caught->nearest;
    Vec3 point = physics_body(physics, touch->body)->pose.position;
    if (caught->share * blast->def.speed == 0) return;
    float mass = rules->fighter(rules->context, touch->tag.owner).mass;
    float impulse = impulse_on(blast, caught->mass, caught->share),
          speed = blast->def.speed * caught->share;
    // It has the force of BLAST_MASS that stops in a tick, and lasts until it has given its
    // impulse.
    float seconds = TICK_SECONDS * impulse / (reduced_mass(BLAST_MASS, mass) * speed);
    array_push(hits, (Hit){.source = SOURCE_BLAST,
                           .target = TARGET_PART,
                           .attacker = blast->attacker,
                           .victim = touch->tag.owner,
                           .part = touch->tag.part,
                           .body = touch->body,
                           .weapon = blast->weapon,
                           .weapon_def = blast->weapon_def,
                           .damage_def = &blast_damage,
                           .point = point,
                           .direction = direction_at(blast, point),
                           .speed = speed,
                           .mass = BLAST_MASS,
                           .multiplier = blast->def.multiplier,
                           .quality = 1,
                           .precision = 1,
                           .impulse = impulse,
                           .seconds = seconds,
                           .unfelt = true});
}

// A thing takes what a person would at its nearest point.
static int strike_things(const Blast *blast, Vec3 source, const Physics *physics, Hits *hits) {
    Touch touches[MOST_VICTIMS], wall;
    int count =
        physics_overlap(physics, blast->center, blast->center, blast->def.radius,
                        (Filter){LAYER_SOLID | LAYER_PROP, NO_OWNER}, touches, MOST_VICTIMS);
    for (const Touch *touch = touches; touch < touches + count; touch++) {
        float share = share_at(blast, touch->point);
        Vec3 before = v3_lerp(touch->point, source, 0.02f);
        if (physics_ray(physics, source, before, (Filter){LAYER_TERRAIN | LAYER_SOLID, NO_OWNER},
                        &wall) &&
            (wall.tag.layer != touch->tag.layer || wall.tag.part != touch->tag.part))
            continue;
        array_push(hits, (Hit){.source = SOURCE_BLAST,
                               .target = TARGET_SCENERY,
                               .attacker = blast->attacker,
                               .victim = NO_OWNER,
                               .part = touch->tag.part,
                               .layer = touch->tag.layer,
                               .weapon = blast->weapon,
                               .point = touch->point,
                               .direction = direction_at(blast, touch->point),
                               .speed = blast->def.speed * share,
                               .impulse = impulse_on(blast, WEAPON_USUAL_MASS, share)});
    }
    return count;
}

int blast_apply(const Blast *blast, Physics *physics, const WeaponRules *rules, Hits *hits) {
    Touch touches[MOST_TOUCHES];
    Caught caught[MOST_VICTIMS];
    int caught_count = 0;
    Vec3 source = v3_mad(blast->center, V3_UP, BLAST_RISE);
    Touch ceiling;
    if (physics_ray(physics, blast->center, source, (Filter){LAYER_SOLID, NO_OWNER}, &ceiling) &&
        ceiling.along > 0)
        source = blast->center;
    int count = physics_overlap(physics, blast->center, blast->center, blast->def.radius,
                                (Filter){LAYER_PART | LAYER_PROP | LAYER_LOOSE, NO_OWNER}, touches,
                                MOST_TOUCHES);
    for (const Touch *touch = touches; touch < touches + count; touch++) {
        if (sides_target(touch->tag) == TARGET_SCENERY || !sides_alive(rules, touch->tag.owner))
            throw_body(blast, source, physics, touch->body);
        else if (sides_may_hurt(rules, blast->attacker, touch->tag.owner) &&
                 !cover_between(physics, source, physics_body(physics, touch->body)->pose.position))
            catch_part(blast, physics, touch, caught, &caught_count);
    }
    for (int i = 0; i < caught_count; i++)
        report(blast, physics, rules, &caught[i], hits);
    return count + strike_things(blast, source, physics, hits);
}
