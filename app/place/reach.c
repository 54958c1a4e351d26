#include "app/place/reach.h"

#include "units/guide.h"

enum { MOST_SAMPLES = 100 }; // of the ground, along a side of the map
enum { DEEPEST_KIN = 4 };    // of mounts, crews and summons

static const float LEAST_SAMPLE_M = 0.5f, ARM_M = 1;

typedef ARRAY(Vec3) Places;

// How far past the ground that it can walk on a unit can do something to an enemy.
typedef struct Carry {
    float far;   // m, by shot or power; INFINITY for a flier
    float close; // m, by hand, and so not through a wall
    int depth;
} Carry;

static void add_carry(Carry *carry, const UnitDef *unit);

static void add_effect(void *context, const AbilityDef *ability, const EffectDef *effect) {
    Carry *carry = context;
    if (effect->effect == EFFECT_HOVER) carry->far = INFINITY;
    if (effect->unit.def) add_carry(carry, effect->unit.def);
    bool at_enemy = ability->target == AT_ENEMY ||
                    (ability->target == AT_SELF && effect->effect != EFFECT_AURA);
    if (at_enemy && !ability_mourns(ability))
        carry->far = maxf(carry->far, (ability->target == AT_ENEMY ? ability->range : 0) +
                                          ability_radius(ability, effect));
}

static void add_carry(Carry *carry, const UnitDef *unit) {
    if (!unit || carry->depth == DEEPEST_KIN) return;
    carry->depth++;
    const WeaponDef *arms[] = {unit->weapon.def, unit->offhand.def};
    for (int i = 0; i < COUNT_OF(arms); i++) {
        if (arms[i] && arms[i]->shot)
            carry->far = maxf(carry->far, arms[i]->shot->range * minf(unit->scale, 1));
        else if (arms[i])
            carry->close = maxf(carry->close, (weapon_def_span(arms[i]) + ARM_M) * unit->scale);
    }
    ability_visit_effects(unit, add_effect, carry);
    add_carry(carry, unit->mount.def);
    for (int i = 0; i < unit->crew.count; i++)
        add_carry(carry, unit->crew.items[i].def);
    carry->depth--;
}

static bool is_same_thing(const ThingDef *a, const ThingDef *b) {
    return a->kind == b->kind && a->model.def == b->model.def && glms_vec2_eqv(a->at, b->at) &&
           a->height == b->height && a->facing == b->facing && glms_vec3_eqv(a->size, b->size) &&
           a->breakable == b->breakable && a->moves == b->moves;
}

void reach_free(Survey *survey) {
    if (survey->world) world_destroy(survey->world);
    if (survey->physics) physics_destroy(survey->physics);
    array_free(&survey->things);
    *survey = (Survey){0};
}

static void bring_up_to_date(Survey *survey, const Plan *plan) {
    Survey fresh = {0};
    for (int i = 0; i < plan->placed.count; i++)
        if (!plan->placed.items[i].unit)
            array_push(&fresh.things, placed_thing(&plan->placed.items[i]));
    bool same = survey->world && fresh.things.count == survey->things.count;
    for (int i = 0; same && i < fresh.things.count; i++)
        same = is_same_thing(&fresh.things.items[i], &survey->things.items[i]);
    if (same) {
        reach_free(&fresh);
        return;
    }
    reach_free(survey);
    const MapDef *map = plan->battle.map.def;
    fresh.physics = physics_create(&(PhysicsDef){.terrain = map->terrain});
    fresh.world = world_create(map, fresh.things.items, fresh.things.count, fresh.physics);
    *survey = fresh;
}

// A ferry, a lift or a door; a sweep or a pendulum takes nobody anywhere.
static bool has_transport(const World *world) {
    for (int i = 0; i < world_thing_count(world); i++) {
        const ThingDef *thing = world_thing(world, i);
        if (!thing->moves || thing->stopped) continue;
        if (thing->kind == THING_PLATFORM || (thing->moves->spin == 0 && thing->moves->swing == 0))
            return true;
    }
    return false;
}

static bool script_may_help(const BattleDef *battle) {
    for (const CueDef *cue = battle->script.items;
         cue < battle->script.items + battle->script.count; cue++)
        if (!(cue->message && *cue->message) && !cue->has_order) return true;
    return false;
}

static Vec3 foot_of(const World *world, const Placed *placed) {
    return v3(placed->at.x, placed->at.y,
              world_ground(world, placed->at.x, placed->at.y) + placed->height);
}

// The ways to the units of a team, or with `others` to its enemies, through whatever can be broken.
static Flow *flow_to(World *world, const Plan *plan, int team, bool others, Stature stature) {
    Places goals = {0};
    for (int i = 0; i < plan->placed.count; i++) {
        const Placed *placed = &plan->placed.items[i];
        if (placed->unit && placed->team < plan->team_count && (placed->team != team) == others)
            array_push(&goals, foot_of(world, placed));
    }
    int size = world_admit(world, stature);
    Flow *flow =
        flow_create(world, world_has_barriers(world) ? world_admit_breach(world, size) : size);
    flow_aim(flow, goals.items, goals.count);
    array_free(&goals);
    return flow;
}

// Kinds that are of one build share their ways, so each build is asked about once.
static bool walks_to_an_enemy(World *world, const Plan *plan, int team) {
    Flow *flows[WORLD_MAX_SIZES] = {0};
    const UnitDef *last = NULL;
    int size = 0;
    bool walks = false;
    for (int i = 0; i < plan->placed.count && !walks; i++) {
        const Placed *placed = &plan->placed.items[i];
        if (!placed->unit || placed->team != team) continue;
        if (placed->unit != last) size = world_admit(world, guide_stature(placed->unit));
        last = placed->unit;
        if (!flows[size]) flows[size] = flow_to(world, plan, team, true, guide_stature(last));
        walks = isfinite(flow_way(flows[size], foot_of(world, placed)).distance);
    }
    for (int i = 0; i < WORLD_MAX_SIZES; i++)
        if (flows[i]) flow_destroy(flows[i]);
    return walks;
}

static Vec2 sample_step(const MapDef *map) {
    return glms_vec2_maxv(glms_vec2_divs(map->size, MOST_SAMPLES), glms_vec2_fill(LEAST_SAMPLE_M));
}

// Samples of the rim of the ground that a team, or else its enemies, can walk on.
static Places shore_of(World *world, const Plan *plan, int team, bool others) {
    const MapDef *map = plan->battle.map.def;
    Flow *flow = flow_to(world, plan, team, others, STATURE_OF_A_MAN);
    Vec2 step = sample_step(map);
    int columns = (int)(map->size.x / step.x), rows = (int)(map->size.y / step.y);
    Vec3 *places = NEW(Vec3, columns * rows); // z is NAN for one that is not on that ground
    for (int i = 0; i < columns * rows; i++) {
        int column = i % columns, row = i / columns;
        Vec3 at = v3(((float)column + 0.5f) * step.x - map->size.x / 2,
                     ((float)row + 0.5f) * step.y - map->size.y / 2, 0);
        at.z = world_ground(world, at.x, at.y);
        if (!isnan(at.z) && !isfinite(flow_way(flow, at).distance)) at.z = NAN;
        places[i] = at;
    }
    Places shore = {0};
    for (int i = 0; i < columns * rows; i++) {
        int column = i % columns, row = i / columns;
        bool inland = column && column < columns - 1 && row && row < rows - 1 &&
                      !isnan(places[i - 1].z + places[i + 1].z + places[i - columns].z +
                             places[i + columns].z);
        if (!isnan(places[i].z) && !inland) array_push(&shore, places[i]);
    }
    // Ground too small for any sample to fall on has its units to stand for it.
    bool missed = !shore.count;
    for (int i = 0; missed && i < plan->placed.count; i++)
        if (plan->placed.items[i].unit && (plan->placed.items[i].team != team) == others)
            array_push(&shore, foot_of(world, &plan->placed.items[i]));
    free(places);
    flow_destroy(flow);
    return shore;
}

static bool strikes_across(World *world, const Plan *plan, int team) {
    Carry carry = {0};
    const UnitDef *last = NULL;
    for (int i = 0; i < plan->placed.count; i++) {
        const Placed *placed = &plan->placed.items[i];
        if (!placed->unit || placed->team != team || placed->unit == last) continue;
        add_carry(&carry, last = placed->unit);
    }
    if (isinf(carry.far)) return true;
    Places own = shore_of(world, plan, team, false), theirs = shore_of(world, plan, team, true);
    // The true rims may each lie a sample nearer.
    float slack = 2 * glms_vec2_max(sample_step(plan->battle.map.def));
    bool strikes = false;
    for (int i = 0; i < own.count && !strikes; i++)
        for (int k = 0; k < theirs.count && !strikes; k++) {
            Vec3 middle = v3_lerp(own.items[i], theirs.items[k], 0.5f);
            float gap = v3_length(v3_flat(v3_sub(own.items[i], theirs.items[k]))) - slack;
            strikes = (carry.far > 0 && gap <= carry.far) ||
                      (gap <= carry.close && isnan(world_ground(world, middle.x, middle.y)));
        }
    array_free(&own);
    array_free(&theirs);
    return strikes;
}

static bool needs_a_meeting(const Layout *layout) {
    const Plan *plan = &layout->plan;
    int armies = 0;
    for (int team = 0; team < plan->team_count; team++) {
        ObjectiveKind goal = plan->teams[team].objective.kind;
        if (goal == OBJECTIVE_SURVIVE || goal == OBJECTIVE_HOLD) return false;
        bool has_units = layout_totals(layout, team).units > 0;
        if (team == layout->only_team && !has_units) return false;
        armies += has_units;
    }
    return armies >= 2 && !script_may_help(&plan->battle);
}

bool reach_is_stranded(Survey *survey, const Layout *layout) {
    const Plan *plan = &layout->plan;
    if (!needs_a_meeting(layout)) return false;
    bring_up_to_date(survey, plan);
    if (world_is_open(survey->world) || has_transport(survey->world)) return false;
    for (int team = 0; team < plan->team_count; team++)
        if (walks_to_an_enemy(survey->world, plan, team)) return false;
    for (int team = 0; team < plan->team_count; team++)
        if ((layout->only_team < 0 || team == layout->only_team) &&
            layout_totals(layout, team).units && strikes_across(survey->world, plan, team))
            return false;
    return true;
}
