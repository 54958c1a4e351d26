#include "units/mind.h"

#include "units/ability_effects.h"
#include "units/act.h"
#include "units/breach.h"
#include "units/guide.h"
#include "units/line_of_fire.h"
#include "units/melee.h"
#include "units/misses.h"
#include "units/sight.h"

enum { LOOK_TICKS = 12, WATCH_TICKS = 4, WAY_TICKS = 6 };

static const float FACE_WITHIN_M = 3.0f;     // beyond its reach, it turns to its target
static const float AIM_WITHIN = DEGREES(35); // it attacks only what it faces
static const float BRAKING = 3.0f;           // m/s² that it counts on
static const float WHEEL_BRAKING = 1.8f;     // likewise, on wheels
static const float CHARGE_TRUST = 0.7f;      // the share of a swing for which an enemy keeps coming
static const float GRAB_WITHIN = 0.6f;       // of its range
static const float STAND_BACK_M = 1.5f;
static const float POST_M = 0.35f;      // this near its post, it is there
static const float LAST_STEPS_M = 2.0f; // to its post, which need no flow field
static const float FLANK = DEGREES(65); // how far it turns aside to get round a friend
static const float STUCK_SECONDS = 2.5f, HEADWAY_M = 0.5f;
static const float DETOUR_SECONDS = 0.9f, OVERRUN_SECONDS = 1.4f;
static const float SKIRMISH_M = 7.0f; // a skirmisher backs away from an enemy this near

void mind_start(Unit *unit, Order order) {
    Rng *rng = &unit->rng;
    Mind *mind = &unit->mind;
    *mind = (Mind){.order = order,
                   .post = unit->body.center,
                   .mark = unit->body.center,
                   .facing = unit->body.facing,
                   .target = NO_OWNER,
                   .misses = {.target = NO_OWNER, .spurned = NO_OWNER},
                   .leader = NO_OWNER,
                   .patient = NO_OWNER,
                   .threat = NO_OWNER};
    mind->eagerness = rng_range(rng, 0.94f, 1);
    mind->hesitation = rng_range(rng, 0, 0.4f);
    mind->hand = rng_below(rng, 2) ? 1 : -1;
    if (order.kind == ORDER_MOVE_TO) mind->post = v3(order.move_to.x, order.move_to.y, 0);
}

void mind_redirect(Unit *unit, const Battlefield *field, Order order) {
    Mind *mind = &unit->mind;
    mind->order = order;
    mind->post = mind->mark = unit_mover(field, unit)->body.center;
    if (order.kind == ORDER_MOVE_TO) mind->post = v3(order.move_to.x, order.move_to.y, 0);
    mind->route = NULL;
    mind->way_tick = 0;
    mind->stuck = mind->dash_for = 0;
    mind->queued = false;
    // An idle unit never looks round again, and others would go by what it last saw.
    if (order.kind == ORDER_IDLE)
        mind->target = mind->leader = mind->patient = mind->threat = NO_OWNER;
}

// Whether it is time to look the way up again.
static bool needs_way(Unit *unit, const Battlefield *field) {
    if (field->tick < unit->mind.way_tick) return false;
    unit->mind.way_tick = field->tick + WAY_TICKS - (field->tick + unit->phase) % WAY_TICKS;
    return true;
}

// The way of an errand, or `otherwise` where there is none.
static Vec3 follow(Unit *unit, const Battlefield *field, Errand errand, Vec3 otherwise) {
    Mind *mind = &unit->mind;
    if (needs_way(unit, field)) mind->way = guide_way(field, unit, errand).direction;
    return v3_unit_or(mind->way, otherwise);
}

static Vec3 go_to_post(Unit *unit, const Battlefield *field) {
    const Unit *mover = unit_mover(field, unit);
    Mind *mind = &unit->mind;
    Vec3 toward = v3_flat(v3_sub(mind->post, mover->body.center));
    float distance = v3_length(toward), near = POST_M * mover->def->scale;
    if (mind->order.kind == ORDER_MOVE_TO &&
        (distance < near || (mind->queued && distance < mind->gathering))) {
        mind->order.kind = ORDER_HOLD;
        mind->route = NULL;
        if (distance >= near) mind->post = mover->body.center;
        return V3_ZERO;
    }
    if (distance < near) return V3_ZERO;
    Vec3 direction = v3_scale(toward, 1 / distance);
    if (mind->route && distance > LAST_STEPS_M) {
        if (needs_way(unit, field))
            mind->way = guide_can_fly_to(field, mover, mind->post)
                            ? V3_ZERO
                            : flow_way(mind->route, unit_footing(mover)).direction;
        direction = v3_unit_or(mind->way, direction);
    }
    // A gallop takes several lengths to stop.
    float braking = mover->body.skeleton->wheel_count ? WHEEL_BRAKING : BRAKING;
    float stoppable = sqrtf(2 * braking * distance) / maxf(mover->def->speed, 0.1f);
    return v3_limit(melee_approach(mover, direction, distance), stoppable);
}

static Vec3 go_to_patient(Unit *unit, const Battlefield *field) {
    const Mind *mind = &unit->mind;
    const Unit *patient = &field->units.items[mind->patient];
    Vec3 toward = v3_flat(v3_sub(patient->body.center, unit->body.center));
    float excess = v3_length(toward) - (mind->patient_seen ? unit->abilities.patient_distance : 0);
    if (excess <= 0) return V3_ZERO;
    Vec3 straight = melee_approach(unit_mover(field, unit), v3_unit_or(toward, V3_ZERO), excess);
    // Where it has no way, it may yet heal from the edge.
    return mind->patient_direct ? straight : follow(unit, field, ERRAND_HEAL, straight);
}

// How near it goes while it has a throw ready, which takes a shorter reach than a long weapon.
static float grab_distance(const Unit *unit, const Unit *target) {
    for (int i = 0; i < unit->abilities.slots.count; i++) {
        const AbilityState *state = &unit->abilities.slots.items[i];
        const AbilityDef *ability = state->def;
        if (!ability_rule(ability)->grabs || ability->trigger != TRIGGER_READY ||
            ability->target != AT_ENEMY || !ability_is_held(unit, state))
            continue;
        bool wanted = grab_current(unit).phase == GRAB_REACH ||
                      (state->rest <= 0 && grab_possible(unit, target));
        if (wanted && !sight_shoots(unit)) return GRAB_WITHIN * ability->range;
    }
    return INFINITY;
}

static Engagement engage(const Unit *unit, const Battlefield *field, Intent *intent) {
    Engagement fight = {.target = &field->units.items[unit->mind.target]};
    const BodyState *torso = unit_torso(field, fight.target);
    intent->aim = torso->pose.position;
    intent->aim_velocity = fight.target->body.velocity;
    Vec3 toward = v3_flat(v3_sub(intent->aim, unit->body.center));
    fight.direction = v3_unit_or(toward, v3_from_yaw(unit->body.facing));
    fight.distance = v3_length(toward);
    fight.reach = line_of_fire_reach(unit, field);
    fight.reach.best = minf(fight.reach.best, grab_distance(unit, fight.target));
    return fight;
}

static Vec3 turned(Vec3 direction, float angle) {
    return quat_rotate(quat_from_yaw(angle), direction);
}

// A shooter with no line circles, well back from the foot of a tower or from its friends' melee.
static Vec3 find_angle(const Unit *unit, const Engagement *fight) {
    if (fight->distance > fight->reach.best) return fight->direction;
    bool far = fight->distance > fight->reach.best / 2;
    return turned(fight->direction, unit->mind.hand * (far ? FLANK : PI - FLANK));
}

static Vec3 keep_range(const Unit *unit, const Battlefield *field, const Engagement *fight) {
    const Unit *mover = unit_mover(field, unit);
    if (fight->distance < fight->reach.least ||
        (unit->def->tactic == TACTIC_SKIRMISH && fight->distance < SKIRMISH_M))
        return v3_scale(fight->direction, -1);
    if (unit->mind.clear)
        return melee_approach(mover, fight->direction,
                              maxf(0, fight->distance - fight->reach.best));
    if (field->weapon_rules.friendly_fire) return find_angle(unit, fight);
    bool in_range = fight->distance < fight->reach.best;
    return turned(fight->direction, in_range ? unit->mind.hand * FLANK : 0);
}

// It holds the line that it came in on for as long as there are enemies ahead, and then turns.
static Vec3 charge(Unit *unit, const Unit *mover, const Engagement *fight) {
    Mind *mind = &unit->mind;
    bool committed = mind->dash_for > 0;
    Vec3 line = committed ? mind->dash : v3_from_yaw(mover->body.facing);
    if (fight->distance < fight->reach.best &&
        v3_dot(fight->direction, line) > (committed ? 0 : maths_cos(AIM_WITHIN))) {
        mind->dash = line;
        mind->dash_for = OVERRUN_SECONDS * sqrtf(mover->def->scale);
    }
    return fight->direction;
}

// With no way to its enemy it waits well back from the edge, where a trip would be its last.
static Vec3 draw_near(const Unit *unit, const Battlefield *field, const Engagement *fight) {
    const Unit *mover = unit_mover(field, unit);
    if (!isinf(unit->mind.gap) || unit_flies(mover) ||
        fight->distance < fight->reach.most + FACE_WITHIN_M)
        return fight->direction;
    Vec3 free = world_steer(field->world, mover->mind.size, unit_footing(mover),
                            mover->body.radius + STAND_BACK_M, V3_ZERO, fight->direction);
    return v3_dot(free, fight->direction) > 0.5f ? fight->direction : V3_ZERO;
}

static Vec3 close_in(Unit *unit, const Battlefield *field, const Engagement *fight) {
    Mind *mind = &unit->mind;
    const Unit *mover = unit_mover(field, unit);
    bool shoots = sight_shoots(unit);
    bool can_strike =
        mind->clear && (shoots || (fight->distance < fight->reach.best && mind->stuck < 1));
    if (!mind->direct && !can_strike)
        return follow(unit, field, breach_is_wanted(unit, field) ? ERRAND_BREACH : ERRAND_FIGHT,
                      shoots ? find_angle(unit, fight) : draw_near(unit, field, fight));
    if (shoots) return keep_range(unit, field, fight);
    if (unit_charges(field, unit)) return charge(unit, mover, fight);
    return melee_move(unit, field, fight);
}

static bool should_attack(Unit *unit, const Battlefield *field, const Engagement *fight) {
    Mind *mind = &unit->mind;
    const Weapon *weapon = sight_weapon(unit);
    // A blow would knock away what it is reaching for.
    if (!weapon || grab_current(unit).phase == GRAB_REACH) return false;
    bool shoots = sight_shoots(unit);
    // Enemies who run at each other begin early, to meet in mid-swing.
    float closing = shoots ? 0 : -v3_dot(fight->target->body.velocity, fight->direction);
    float lead = shoots ? 0 : CHARGE_TRUST * weapon_swing_seconds(weapon);
    float distance = fight->distance - clampf(closing, -1, 4) * lead;
    bool faces = unit->carrier != NO_OWNER ||
                 v3_dot(fight->direction, v3_from_yaw(unit->body.facing)) > maths_cos(AIM_WITHIN);
    if (!faces || distance > fight->reach.most || !mind->clear || mind->fouled) return false;
    bool ready = unit_may_begin(unit, SIDE_RIGHT) || unit_may_begin(unit, SIDE_LEFT);
    if (!ready || melee_holds_back(unit, fight)) return false;
    mind->hesitation -= TICK_SECONDS;
    if (mind->hesitation > 0) return false;
    mind->hesitation = rng_range(&unit->rng, 0, 0.25f);
    if (!misses_allow_attack(unit, field)) return false;
    melee_strike(unit, field);
    return true;
}

static bool should_face(const Unit *unit, const Engagement *fight) {
    const Mind *mind = &unit->mind;
    if (mind->order.kind == ORDER_HOLD) return true;
    if (sight_shoots(unit)) return mind->clear;
    return mind->direct ? fight->distance < fight->reach.most + FACE_WITHIN_M
                        : mind->clear && fight->distance < fight->reach.most;
}

// A unit that wants to move and gets nowhere tries a way to the side.
static Vec3 unstick(Unit *unit, const Unit *mover, Vec3 move) {
    Mind *mind = &unit->mind;
    if (mind->dash_for > 0) {
        mind->dash_for -= TICK_SECONDS;
        return mind->dash;
    }
    mind->stuck += TICK_SECONDS;
    if (v3_length(move) < 0.5f || v3_distance(mind->mark, mover->body.center) > HEADWAY_M) {
        mind->mark = mover->body.center;
        mind->stuck = 0;
    }
    if (mind->stuck < STUCK_SECONDS) return move;
    mind->stuck = 0;
    mind->hand = rng_below(&unit->rng, 2) ? 1 : -1;
    mind->dash = turned(move, mind->hand * rng_range(&unit->rng, DEGREES(60), DEGREES(130)));
    mind->dash_for = DETOUR_SECONDS;
    return mind->dash;
}

static void defend(Unit *unit, const Battlefield *field, Intent *intent) {
    Mind *mind = &unit->mind;
    if (mind->threat == NO_OWNER && unit_due(field, unit, WATCH_TICKS)) sight_watch(unit, field);
    if (mind->threat == NO_OWNER) return;
    const Unit *enemy = &field->units.items[mind->threat];
    const Weapon *blade = enemy->alive ? sight_weapon(enemy) : NULL;
    if (!weapon_attacking(blade)) {
        mind->threat = NO_OWNER;
        return;
    }
    if (weapon_attacking(sight_weapon(unit))) return;
    float due = weapon_time_to_strike(blade);
    if (due > mind->cue && unit->guard.kind == GUARD_NONE) return;
    intent->attack = false;
    intent->aiming = true;
    intent->aim = unit_torso(field, enemy)->pose.position;
    intent->dodge = mind->dodges;
    intent->parry = !mind->dodges;
}

static bool must_look(const Unit *unit, const Battlefield *field) {
    int target = unit->mind.target;
    return field->tick == 1 || unit_due(field, unit, LOOK_TICKS) ||
           (target != NO_OWNER && !unit_is_combatant(&field->units.items[target]));
}

Intent mind_decide(Unit *unit, const Battlefield *field) {
    Mind *mind = &unit->mind;
    Intent intent = {0};
    if (mind->order.kind == ORDER_IDLE) return intent;
    if (must_look(unit, field)) {
        sight_look(unit, field);
        melee_look(unit, field);
    }
    melee_rest(unit);
    const Unit *mover = unit_mover(field, unit);
    bool heals =
        mind->order.kind == ORDER_ATTACK && mind->patient != NO_OWNER && mind->patient_in_reach;
    if (heals) intent.move = go_to_patient(unit, field);
    if (mind->order.kind != ORDER_ATTACK) intent.move = go_to_post(unit, field);
    if (mind->target != NO_OWNER) {
        Engagement fight = engage(unit, field, &intent);
        bool bolted = unit->is_mount && unit->rider == NO_OWNER;
        if (unit->modifiers.fleeing || bolted) {
            bool safe = bolted && fight.distance > SKIRMISH_M;
            return (Intent){.move = v3_scale(fight.direction, safe ? 0 : -1)};
        }
        if (mind->order.kind == ORDER_ATTACK && !heals) intent.move = close_in(unit, field, &fight);
        intent.attack = should_attack(unit, field, &fight);
        intent.aiming =
            should_face(unit, &fight) && (!heals || intent.attack || v3_length(intent.move) == 0);
        intent.stay = !mind->clear && field->weapon_rules.friendly_fire;
        if (breach_is_wanted(unit, field) && mind->order.kind == ORDER_ATTACK && !heals &&
            !mind->clear)
            breach_attack(unit, field, &intent);
    }
    intent.move = unstick(unit, mover, melee_file(unit, field, intent.move));
    intent.headlong = unit_charges(field, unit) && mind->dash_for > 0;
    if (melee_brawls(unit) || (mind->order.kind != ORDER_HOLD && v3_length(intent.move) > 0))
        intent.move = v3_scale(v3_limit(v3_add(intent.move, mind->jostle), 1), mind->eagerness);
    if (field->rules->defence == DEFENCE_SKILL) defend(unit, field, &intent);
    return intent;
}
