// Hits that no weapon makes: falls, charges and trampling.
#include "units/harm_stages.h"

#define TRAMPLE_MASS_RATIO 3.0f
#define HELD_OFF_FORCE 100.0f // N from a weapon, against which a man stops walking
#define LONGEST_CRASH 0.043f  // s in contact: a body that lands by stages still lands hard
#define HURTLING 3.0f         // m/s from which a body or a boulder upsets even friends

// One collision brings many parts into contact over a few ticks, and must count once.
enum { JOSTLE_TICKS = 24 };

// A body is soft, so its parts arrive one after another. See collision_describe for the hardness.
static const struct {
    const char *name;
    int most_ticks;
    float hardness;
} crash_kinds[] = {[CRASH_FALL] = {"fall", 8, 3},
                   [CRASH_CHARGE] = {"charge", 5, 2.5f},
                   [CRASH_TRAMPLE] = {"trample", 3, 2}};

static CollisionRule rule_for(const Battlefield *field, CrashKind kind) {
    const CollisionRules *rules = &field->rules->collisions;
    return kind == CRASH_FALL ? rules->fall : kind == CRASH_CHARGE ? rules->charge : rules->trample;
}

static void begin(const Battlefield *field, Unit *victim, const Impact *impact, Crash crash) {
    Condition *condition = &victim->condition;
    if (crash.speed <= rule_for(field, crash.kind).threshold ||
        field->tick < condition->jostled_tick)
        return;
    condition->jostled_tick = field->tick + JOSTLE_TICKS;
    condition->crash = crash;
    collision_add(&condition->crash.collision, impact);
}

static bool is_ground(Tag tag) {
    return tag.layer & (LAYER_TERRAIN | LAYER_SOLID);
}

// Adds an impact to the crash under way, if it is part of that.
static bool continues(Crash *crash, const Impact *impact) {
    Tag first = crash->collision.first.tag_b, tag = impact->tag_b;
    bool same = crash->kind == CRASH_FALL ? is_ground(tag)
                                          : tag.layer == LAYER_PART && tag.owner == first.owner;
    if (crash->kind == CRASH_NONE || !same) return false;
    collision_add(&crash->collision, impact);
    return true;
}

static void finish(Battlefield *field, Unit *victim) {
    Crash *crash = &victim->condition.crash;
    collision_tick(&crash->collision);
    if (crash->collision.ticks < crash_kinds[crash->kind].most_ticks) return;
    CollisionRule rule = rule_for(field, crash->kind);
    Hit hit = {.source = SOURCE_COLLISION,
               .attacker = crash->attacker,
               .victim = victim->id,
               .part = crash->collision.first.tag_a.part,
               .body = crash->collision.first.a,
               .weapon = crash_kinds[crash->kind].name,
               .mass = crash->mass,
               .multiplier = rule.multiplier,
               .quality = 1 - rule.threshold / crash->speed};
    crash->collision.seconds = minf(crash->collision.seconds, LONGEST_CRASH);
    collision_describe(&crash->collision, crash_kinds[crash->kind].hardness, &hit);
    hit.speed = crash->speed;
    // More than would stop the whole body has only squeezed it against something else.
    hit.impulse = minf(hit.impulse, victim->body.mass * crash->speed);
    if (hit.impulse > 0) array_push(&field->hits, hit);
    crash->kind = CRASH_NONE;
}

// Limbs flail far faster than the body moves, so the centre's speed bounds the impact's.
static float fall_speed(const Unit *unit, const Impact *impact) {
    return minf(impact->speed, -v3_dot(unit->condition.velocity, impact->normal));
}

static void meet_ground(Battlefield *field, Unit *unit, const Impact *impact) {
    const Condition *condition = &unit->condition;
    Crash fall = {CRASH_FALL, condition->flying ? condition->last_attacker : NO_OWNER,
                  fall_speed(unit, impact), .mass = INFINITY};
    if (!ability_leaping(unit)) begin(field, unit, impact, fall);
}

static void meet_unit(const Battlefield *field, Unit *victim, const Impact *impact) {
    const Unit *striker = &field->units.items[impact->tag_b.owner];
    // A thrown body is the weapon of whoever threw it.
    int attacker = striker->condition.flying && striker->condition.last_attacker != NO_OWNER
                       ? striker->condition.last_attacker
                       : striker->id;
    if (!striker->alive ||
        (field->units.items[attacker].team == victim->team && !field->rules->friendly_fire))
        return;
    float striking = v3_dot(striker->condition.velocity, impact->normal);
    float yielding = v3_dot(victim->condition.velocity, impact->normal);
    if (striking * striker->body.mass > -yielding * victim->body.mass)
        begin(field, victim, impact,
              (Crash){CRASH_CHARGE, attacker, minf(impact->speed, striking - yielding),
                      .mass = striker->body.mass});
    PartRole role = striker->body.skeleton->parts.items[impact->tag_b.part].role;
    if ((role == ROLE_SHIN || role == ROLE_WHEEL) &&
        striker->body.mass >= TRAMPLE_MASS_RATIO * victim->body.mass &&
        -yielding < impact->speed / 2)
        begin(field, victim, impact,
              (Crash){CRASH_TRAMPLE, attacker, impact->speed,
                      .mass = physics_body(field->physics, impact->b)->mass});
}

// Whether what made an impact is out of control, or far too heavy to stand up to.
static bool bowls_over(const Battlefield *field, const Unit *unit, const Impact *impact) {
    if (impact->tag_b.layer == LAYER_LOOSE) return impact->speed > HURTLING;
    if (impact->tag_b.owner == NO_OWNER || impact->tag_b.layer == LAYER_HELD) return false;
    if (unit->condition.crash.kind == CRASH_CHARGE) return true;
    const Ragdoll *other = &field->units.items[impact->tag_b.owner].body;
    if (other->mass >= TRAMPLE_MASS_RATIO * unit->body.mass) return true;
    return (other->stance == STANCE_DOWN || other->stance == STANCE_DEAD) &&
           impact->speed > HURTLING;
}

static bool is_holding_off(const Battlefield *field, Tag tag) {
    return tag.layer == LAYER_HELD && field->units.items[tag.owner].weapons[tag.part].holding_off;
}

// Whoever meets the point of a pole stops, and whoever holds it digs in, unless it is charging.
static void meet_pole(const Battlefield *field, Unit *unit, const Impact *impact) {
    if (impact->impulse < HELD_OFF_FORCE * TICK_SECONDS * unit->body.build.weight) return;
    if (is_holding_off(field, impact->tag_b))
        ragdoll_balk(&unit->body, v3_scale(impact->normal, -1));
    else if (is_holding_off(field, impact->tag_a) && unit->def->tactic != TACTIC_CHARGE &&
             unit->weapons[impact->tag_a.part].phase != PHASE_STRIKE)
        ragdoll_balk(&unit->body, impact->normal);
}

static void meet(Battlefield *field, Unit *unit, const Impact *impact) {
    Condition *condition = &unit->condition;
    meet_pole(field, unit, impact);
    if (impact->tag_a.layer != LAYER_PART) return;
    if (!continues(&condition->crash, impact)) {
        if (is_ground(impact->tag_b))
            meet_ground(field, unit, impact);
        else if (impact->tag_b.layer == LAYER_PART && impact->tag_b.owner != NO_OWNER)
            meet_unit(field, unit, impact);
    }
    if (is_ground(impact->tag_b) && condition->flying) launch_meet(field, unit, impact);
}

static void read_impacts(Battlefield *field, Unit *unit) {
    int count, part = -1;
    const Impact *impacts = physics_impacts(field->physics, unit->body.group, &count);
    Vec3 bump = V3_ZERO;
    for (int i = 0; i < count; i++) {
        const Impact *impact = &impacts[i];
        meet(field, unit, impact);
        if (impact->tag_a.layer != LAYER_PART || !bowls_over(field, unit, impact)) continue;
        bump = v3_mad(bump, impact->normal, impact->impulse / unit->body.mass);
        part = impact->tag_a.part;
    }
    if (part >= 0) ragdoll_flinch(&unit->body, part, bump, 0);
}

// False only if read_impacts would do nothing with it, whatever befalls other units first.
static bool may_matter(const Battlefield *field, const Unit *unit, const Impact *impact) {
    const CollisionRules *rules = &field->rules->collisions;
    if (is_holding_off(field, impact->tag_a) || is_holding_off(field, impact->tag_b)) return true;
    if (impact->tag_a.layer != LAYER_PART) return false;
    if (is_ground(impact->tag_b))
        return unit->condition.flying || fall_speed(unit, impact) > rules->fall.threshold;
    return impact->speed >
               minf(HURTLING, minf(rules->charge.threshold, rules->trample.threshold)) ||
           bowls_over(field, unit, impact);
}

bool harm_has_impacts(const Battlefield *field, const Unit *unit) {
    if (unit->condition.crash.kind != CRASH_NONE) return true;
    int count;
    const Impact *impacts = physics_impacts(field->physics, unit->body.group, &count);
    for (int i = 0; i < count; i++)
        if (may_matter(field, unit, &impacts[i])) return true;
    return false;
}

void harm_collect_impacts(Battlefield *field, Unit *unit) {
    read_impacts(field, unit);
    if (unit->condition.crash.kind != CRASH_NONE) finish(field, unit);
}
