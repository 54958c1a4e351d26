// Hits that no weapon makes: falls, charges and trampling.
#include "units/harm_stages.h"

#define TRAMPLE_MASS_RATIO 3.0f

// One collision brings many parts into contact over a few ticks, and must count once.
enum { JOSTLE_TICKS = 24 };

static void add_hit(Battlefield *field, Unit *victim, const Impact *impact, CollisionRule rule,
                    Hit hit) {
    if (hit.speed <= rule.threshold || field->tick < victim->condition.jostled_tick) return;
    victim->condition.jostled_tick = field->tick + JOSTLE_TICKS;
    hit.source = SOURCE_COLLISION;
    hit.victim = victim->id;
    hit.part = impact->tag_a.part;
    hit.body = impact->a;
    hit.point = impact->point;
    hit.direction = impact->normal;
    hit.multiplier = rule.multiplier;
    hit.quality = 1 - rule.threshold / hit.speed;
    array_push(&field->hits, hit);
}

// Limbs flail far faster than the body moves, so the centre's speed bounds the impact's.
static void meet_ground(Battlefield *field, Unit *unit, const Impact *impact) {
    const Condition *condition = &unit->condition;
    Hit hit = {.attacker = condition->flying ? condition->last_attacker : NO_OWNER,
               .weapon = "fall",
               .mass = INFINITY,
               .speed = minf(impact->speed, -v3_dot(condition->velocity, impact->normal))};
    if (!unit->abilities.leaping) add_hit(field, unit, impact, field->rules->collisions.fall, hit);
    if (condition->flying) launch_meet(field, unit, impact);
}

static void meet_unit(Battlefield *field, Unit *victim, const Impact *impact) {
    const Unit *striker = &field->units.items[impact->tag_b.owner];
    const CollisionRules *rules = &field->rules->collisions;
    // A thrown body is the weapon of whoever threw it.
    int attacker = striker->condition.flying && striker->condition.last_attacker != NO_OWNER
                       ? striker->condition.last_attacker
                       : striker->id;
    if (!striker->alive ||
        (field->units.items[attacker].team == victim->team && !field->rules->friendly_fire))
        return;
    Hit hit = {.attacker = attacker, .weapon = "charge", .mass = striker->body.mass};
    float striking = v3_dot(striker->condition.velocity, impact->normal);
    float yielding = v3_dot(victim->condition.velocity, impact->normal);
    if (striking * striker->body.mass > -yielding * victim->body.mass) {
        hit.speed = minf(impact->speed, striking - yielding);
        add_hit(field, victim, impact, rules->charge, hit);
    }
    PartRole role = striker->body.skeleton->parts.items[impact->tag_b.part].role;
    if ((role == ROLE_SHIN || role == ROLE_WHEEL) &&
        striker->body.mass >= TRAMPLE_MASS_RATIO * victim->body.mass &&
        -yielding < impact->speed / 2) {
        hit.weapon = "trample";
        hit.mass = physics_body(field->physics, impact->b)->mass;
        hit.speed = impact->speed;
        add_hit(field, victim, impact, rules->trample, hit);
    }
}

// Looks at an impact from the side of `a`.
static void meet(Battlefield *field, const Impact *impact) {
    if (impact->tag_a.layer != LAYER_PART || impact->tag_a.owner == NO_OWNER) return;
    Unit *unit = &field->units.items[impact->tag_a.owner];
    if (!unit->alive) return;
    if (impact->tag_b.layer & (LAYER_TERRAIN | LAYER_SOLID))
        meet_ground(field, unit, impact);
    else if (impact->tag_b.layer == LAYER_PART && impact->tag_b.owner != NO_OWNER)
        meet_unit(field, unit, impact);
}

void harm_collect_impacts(Battlefield *field) {
    int count = 0;
    const Impact *impacts = physics_impacts(field->physics, &count);
    for (int i = 0; i < count; i++) {
        const Impact *impact = &impacts[i];
        meet(field, impact);
        // The pair may be reported from one side only.
        if (impact->tag_b.layer == LAYER_PART)
            meet(field, &(Impact){.a = impact->b,
                                  .b = impact->a,
                                  .tag_a = impact->tag_b,
                                  .tag_b = impact->tag_a,
                                  .point = impact->point,
                                  .normal = v3_scale(impact->normal, -1),
                                  .speed = impact->speed});
    }
}
