#include "sim/scenery.h"

#include "physics/query.h"

#include <stdio.h>

static const float WEARING_SPEED = 4; // m/s below which a body does a thing no harm
static const float BLUNT_SPEED = 3;   // m/s below which a thing does a body none,
static const float KEEN_SPEED = 1.5f; // or this if it is made to hurt
static const float BLUNT_MULTIPLIER = 0.4f;
static const float KNOCK_HARDNESS = 2;  // see collision_describe
static const float FLUNG_SHARE = 0.5f;  // of a blow's speed, that the pieces get
static const float FASTEST_FLING = 8;   // m/s
static const float TOUCHING = 0.05f;    // m
static const float JOULES_PER_BURN = 5; // of wear, for each point of damage
static const float ALIGHT_SHARE = 1.0f / 3;
enum { KNOCK_TICKS = 30, BURN_TICKS = 15, MOST_TOUCHES = 1024 };

static const DamageDef keen_damage = {.penetration = 0.3f, .accuracy = 1};

STATE_TYPE(knock_state, Knock,
           STATE_VALUES(Knock, unit, thing, body, until_tick, speed, mass, multiplier, keen),
           STATE_STRUCT(Knock, collision, &collision_state));

STATE_TYPE(scenery_state, Scenery, STATE_LIST(Scenery, knocks, &knock_state),
           STATE_LIST(Scenery, latest, NULL, .role = STATE_ROLE_UNCOPIED),
           STATE_LIST(Scenery, earlier, NULL, .role = STATE_ROLE_UNCOPIED));

static Event *add_event(Battlefield *field, int thing, Vec3 point, int unit) {
    Event event = {.type = EVENT_SMASH,
                   .tick = field->tick,
                   .unit = unit,
                   .other = NO_OWNER,
                   .point = point,
                   .direction = V3_UP};
    snprintf(event.name, sizeof event.name, "%s", thing_label(world_thing(field->world, thing)));
    array_push(&field->events, event);
    return &field->events.items[field->events.count - 1];
}

// `velocity` is that of the blow, and `unit` the one who answers for it, or NO_OWNER.
static void wear(Battlefield *field, int thing, float joules, Vec3 point, Vec3 velocity, int unit) {
    if (thing < 0 || world_thing_state(field->world, thing)->gone) return;
    Smash smash = {point, v3_limit(v3_scale(velocity, FLUNG_SHARE), FASTEST_FLING), .hole = 0};
    world_wear(field->world, field->physics, thing, joules, smash);
    if (world_thing_state(field->world, thing)->gone)
        add_event(field, thing, point, unit)->size = v3_length(velocity);
}

void scenery_break(Battlefield *field, int thing) {
    Pose pose;
    if (world_thing_pose(field->world, field->physics, thing, &pose))
        wear(field, thing, INFINITY, pose.position, V3_ZERO, NO_OWNER);
}

// The energy that an impulse takes out of a closing speed, less what a gentle meeting would have.
static void wear_by_impact(Battlefield *field, int thing, const Impact *impact, float speed,
                           int unit) {
    if (speed <= WEARING_SPEED) return;
    float joules = impact->impulse * (speed - WEARING_SPEED * WEARING_SPEED / speed) / 2;
    wear(field, thing, joules, impact->point, v3_scale(impact->normal, -speed), unit);
}

static void wear_by_unit(Battlefield *field, const Unit *unit, int thing, const Impact *impact) {
    // Where launching is the game, launch_meet has the platforms.
    if (field->rules->motion == MOTION_LAUNCH && unit->condition.flying &&
        impact->tag_b.layer == LAYER_SOLID &&
        world_thing(field->world, thing)->kind == THING_PLATFORM)
        return;
    // Limbs flail far faster than the body moves, and a corpse no longer notes its speed.
    Vec3 velocity = unit->alive ? unit->condition.velocity : unit->body.velocity;
    wear_by_impact(field, thing, impact, minf(impact->speed, -v3_dot(velocity, impact->normal)),
                   unit->id);
}

static int thing_of_shard(const World *world, BodyId body) {
    int count;
    const Shard *shards = world_shards(world, &count);
    for (int i = 0; i < count; i++)
        if (shards[i].body.bits == body.bits) return shards[i].thing;
    return -1;
}

// Fills in what a new knock would be; false if the impact is too gentle for one.
static bool weigh_knock(const Battlefield *field, const Impact *impact, Knock *knock) {
    const ThingDef *def = world_thing(field->world, knock->thing);
    const BodyState *body = physics_body(field->physics, impact->b);
    bool shard = impact->tag_b.layer == LAYER_LOOSE;
    knock->keen = !shard && def->hurts && def->hurts->impact > 0 &&
                  world_thing_state(field->world, knock->thing)->running;
    knock->mass = body ? body->mass : INFINITY;
    knock->multiplier = knock->keen ? def->hurts->impact : BLUNT_MULTIPLIER;
    knock->speed = impact->speed;
    if (knock->keen) return knock->speed > KEEN_SPEED;
    bool thrown = world_thing_state(field->world, knock->thing)->thrown;
    if (!body || !(shard || thrown || def->moves || def->kind == THING_BALL)) return false;
    // The step has slowed a light thing by as much as it gave.
    float own = v3_dot(body_velocity_at(body, impact->point), impact->normal) +
                impact->impulse / body->mass;
    knock->speed = minf(knock->speed, own);
    return knock->speed > BLUNT_SPEED;
}

// Chains a knock to the others of its unit.
static void file_knock(Scenery *scenery, int number) {
    int *latest = &scenery->latest.items[scenery->knocks.items[number].unit];
    array_push(&scenery->earlier, *latest);
    *latest = number;
}

static void file_knocks(Scenery *scenery, int units) {
    array_reserve(&scenery->latest, units);
    scenery->latest.count = units;
    for (int unit = 0; unit < units; unit++)
        scenery->latest.items[unit] = -1;
    scenery->earlier.count = 0;
    for (int i = 0; i < scenery->knocks.count; i++)
        file_knock(scenery, i);
}

static void add_to_knock(Scenery *scenery, const Battlefield *field, int unit, int thing,
                         const Impact *impact) {
    for (int i = scenery->latest.items[unit]; i >= 0; i = scenery->earlier.items[i]) {
        Knock *knock = &scenery->knocks.items[i];
        if (knock->thing != thing || knock->body.bits != impact->b.bits) continue;
        if (knock->collision.ticks < LONGEST_BLOW) collision_add(&knock->collision, impact);
        return;
    }
    Knock knock = {unit, thing, impact->b, .until_tick = field->tick + KNOCK_TICKS};
    if (!weigh_knock(field, impact, &knock)) return;
    collision_add(&knock.collision, impact);
    array_push(&scenery->knocks, knock);
    file_knock(scenery, scenery->knocks.count - 1);
}

static void read_unit(Scenery *scenery, Battlefield *field, const Unit *unit) {
    int count;
    const Impact *impacts = physics_impacts(field->physics, unit->body.group, &count);
    for (const Impact *impact = impacts; impact < impacts + count; impact++) {
        if (impact->tag_b.owner != NO_OWNER || !(impact->tag_a.layer & (LAYER_PART | LAYER_SHIELD)))
            continue;
        int whole = world_thing_tagged(field->world, impact->tag_b);
        int thing =
            impact->tag_b.layer == LAYER_LOOSE ? thing_of_shard(field->world, impact->b) : whole;
        if (thing >= 0 && unit->alive && impact->tag_a.layer == LAYER_PART)
            add_to_knock(scenery, field, unit->id, thing, impact);
        if (whole >= 0) wear_by_unit(field, unit, whole, impact);
    }
}

static void report_knock(Battlefield *field, const Knock *knock) {
    const Impact *first = &knock->collision.first;
    // The pipeline takes a threshold of its own off a collision that has a bite.
    bool bites = knock->keen && knock->body.bits;
    Hit hit = {.source = SOURCE_COLLISION,
               .attacker = NO_OWNER,
               .victim = knock->unit,
               .part = first->tag_a.part,
               .body = first->a,
               .weapon = thing_label(world_thing(field->world, knock->thing)),
               .damage_def = bites ? &keen_damage : NULL,
               .mass = knock->mass,
               .multiplier = knock->multiplier,
               .quality = bites ? 1 : 1 - (knock->keen ? KEEN_SPEED : BLUNT_SPEED) / knock->speed};
    collision_describe(&knock->collision, KNOCK_HARDNESS, &hit);
    hit.speed = knock->speed;
    // More than would stop the whole body has only squeezed it against something else.
    hit.impulse = minf(hit.impulse, field->units.items[knock->unit].body.mass * knock->speed);
    if (hit.impulse > 0) array_push(&field->hits, hit);
}

static void settle_knocks(Scenery *scenery, Battlefield *field) {
    int kept = 0;
    for (int i = 0; i < scenery->knocks.count; i++) {
        Knock *knock = &scenery->knocks.items[i];
        collision_tick(&knock->collision);
        if (knock->collision.ticks == LONGEST_BLOW) report_knock(field, knock);
        if (field->tick < knock->until_tick) scenery->knocks.items[kept++] = *knock;
    }
    scenery->knocks.count = kept;
}

// A thing with a body wears itself on other scenery, and wears what is fixed. Breaking frees its
// list of impacts, which is therefore looked up anew.
static void read_thing(Battlefield *field, int thing) {
    GroupId group = world_thing_state(field->world, thing)->group;
    for (int i = 0, count;; i++) {
        const Impact *impacts = physics_impacts(field->physics, group, &count);
        if (i >= count) return;
        Impact impact = impacts[i];
        if (!(impact.tag_b.layer & LAYERS_GROUND)) continue;
        if (impact.tag_b.layer == LAYER_SOLID)
            wear_by_impact(field, world_thing_tagged(field->world, impact.tag_b), &impact,
                           impact.speed, NO_OWNER);
        wear_by_impact(field, thing, &impact, impact.speed, NO_OWNER);
    }
}

static bool touches_box(const BodyState *body, Pose pose, Vec3 half) {
    bool round = body->shape.kind == SHAPE_CAPSULE;
    float reach = TOUCHING + (round ? body->shape.radius : glms_vec3_min(body->shape.half));
    for (int end = -round; end <= round; end++) {
        Vec3 local =
            pose_local(pose, pose_point(body->pose, v3_scale(body->shape.half, (float)end)));
        if (v3_length(glms_vec3_maxv(v3_sub(glms_vec3_abs(local), half), V3_ZERO)) < reach)
            return true;
    }
    return false;
}

static void burn(Battlefield *field, int thing, Pose pose) {
    if (field->reach <= 0) {
        field->curbed[CURB_BLASTS]++;
        return;
    }
    const ThingDef *def = world_thing(field->world, thing);
    float damage = def->hurts->per_second * BURN_TICKS * TICK_SECONDS;
    Vec3 half = v3_scale(def->size, 0.5f),
         spine = half.x > half.y ? v3(half.x, 0, 0) : v3(0, half.y, 0);
    Touch touches[MOST_TOUCHES];
    int count = physics_overlap(field->physics, pose_point(pose, spine),
                                pose_point(pose, v3_scale(spine, -1)),
                                v3_length(v3_sub(half, spine)) + TOUCHING,
                                (Filter){LAYER_PART | LAYER_PROP, NO_OWNER}, touches, MOST_TOUCHES);
    field->reach -= count;
    int first = field->hits.count;
    for (const Touch *touch = touches; touch < touches + count; touch++) {
        const BodyState *body = physics_body(field->physics, touch->body);
        int owner = touch->tag.owner, other = world_thing_tagged(field->world, touch->tag);
        if (!body || other == thing || !touches_box(body, pose, half)) continue;
        wear(field, other, JOULES_PER_BURN * damage, touch->point, V3_ZERO, NO_OWNER);
        bool spared = owner == NO_OWNER || !field->units.items[owner].alive;
        for (int i = first; i < field->hits.count; i++)
            spared |= field->hits.items[i].victim == owner;
        if (spared) continue;
        if (def->hurts->ignites > 0)
            status_add(&field->units.items[owner].statuses, STATUS_BURNING, def->hurts->ignites,
                       NO_OWNER)
                ->damage = ALIGHT_SHARE * def->hurts->per_second;
        array_push(&field->hits, (Hit){.source = SOURCE_BURN,
                                       .attacker = NO_OWNER,
                                       .victim = owner,
                                       .part = touch->tag.part,
                                       .body = touch->body,
                                       .weapon = thing_label(def),
                                       .point = touch->point,
                                       .direction = V3_UP,
                                       .multiplier = damage,
                                       .quality = 1});
    }
}

// Nobody answers for the blast, so it spares nobody.
static bool explode(Battlefield *field, int thing, Vec3 center) {
    if (!world_detonate(field->world, field->physics, thing)) return false;
    const ThingDef *def = world_thing(field->world, thing);
    const ThingExplodes *blast = def->explodes;
    add_event(field, thing, center, NO_OWNER);
    array_push(&field->blasts, (Blast){.def = {.radius = blast->radius,
                                               .speed = blast->speed,
                                               .multiplier = blast->multiplier},
                                       .center = center,
                                       .attacker = NO_OWNER,
                                       .weapon = thing_label(def)});
    return true;
}

void scenery_strike(Scenery *scenery, Battlefield *field) {
    int count, blasts = 0;
    const int *lively = world_lively_things(field->world, &count);
    if (count == 0) return;
    file_knocks(scenery, field->units.count);
    for (int i = 0; i < field->units.count; i++) {
        const Unit *unit = &field->units.items[field_turn(field, i, field->units.count)];
        if (!unit->removed) read_unit(scenery, field, unit);
    }
    settle_knocks(scenery, field);
    for (int i = 0; i < count; i++) {
        int thing = lively[field_turn(field, i, count)];
        const ThingState *state = world_thing_state(field->world, thing);
        const ThingHurts *hurts = world_thing(field->world, thing)->hurts;
        if (state->body.bits) read_thing(field, thing);
        bool burns =
            hurts && hurts->per_second > 0 && state->running && field->tick % BURN_TICKS == 0;
        Pose pose;
        if (!(burns || state->lit) || !world_thing_pose(field->world, field->physics, thing, &pose))
            continue;
        if (burns) burn(field, thing, pose);
        if (blasts < SCENERY_BLASTS_PER_TICK) blasts += explode(field, thing, pose.position);
    }
}

static int thing_struck(const Battlefield *field, const Hit *hit) {
    if (hit->target != TARGET_SCENERY) return -1;
    int thing = world_thing_tagged(field->world, (Tag){hit->layer, NO_OWNER, hit->part});
    return thing >= 0 && world_thing(field->world, thing)->breakable ? thing : -1;
}

void scenery_suffer(Battlefield *field) {
    int count;
    world_lively_things(field->world, &count);
    for (int i = 0; count && i < field->hits.count; i++) {
        const Hit *hit = &field->hits.items[field_turn(field, i, field->hits.count)];
        wear(field, thing_struck(field, hit), hit->impulse * hit->speed / 2, hit->point,
             v3_scale(hit->direction, hit->speed), hit->attacker);
    }
}

bool scenery_is_attacked(const Battlefield *field) {
    for (const Hit *hit = field->hits.items; hit < field->hits.items + field->hits.count; hit++)
        if (hit->attacker != NO_OWNER && thing_struck(field, hit) >= 0) return true;
    return false;
}

bool scenery_is_lit(const Battlefield *field) {
    int count;
    const int *lively = world_lively_things(field->world, &count);
    for (int i = 0; i < count; i++)
        if (world_thing_state(field->world, lively[i])->lit) return true;
    return false;
}
