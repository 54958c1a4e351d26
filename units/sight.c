#include "units/sight.h"

#include "units/ability_effects.h"
#include "units/act.h"
#include "units/guide.h"
#include "units/line_of_fire.h"
#include "units/misses.h"
#include "units/unit_grid.h"
#include "weapons/cover.h"

enum { MAX_SEEN = 160, MAX_AIMS = 3, MAX_GLANCES = 2 };

// A target is chosen by its distance plus these, in metres.
static const float CROWDED_M = 0.35f; // for each unit that is after it already
static const float BEHIND_M = 0.8f;
static const float FALLEN_M = 0.8f;
static const float LOYALTY_M = 0.5f; // off the present target

static const float CHOICE_M = 2.0f;  // how much farther than the nearest enemy it looks
static const float VOLLEY_M = 4.0f;  // shooters spread over this much round the nearest
static const float CALL_M = 15.0f;   // from which a healer hears a friend whom it cannot see
static const float CHARGE_M = 30.0f; // that a charger goes for one who is still standing
static const float NOTICE_M = 4.0f;  // of blows
static const float GUARD_CUE_SECONDS = 0.2f, GUARD_CUE_SPREAD_SECONDS = 0.05f;

const Weapon *sight_weapon(const Unit *unit) {
    const Weapon *right = &unit->weapons[SIDE_RIGHT];
    bool armed = unit_can_attack_with(unit, SIDE_RIGHT);
    if (armed && right->def->kind != WEAPON_SHIELD) return right;
    if (unit_can_attack_with(unit, SIDE_LEFT)) return &unit->weapons[SIDE_LEFT];
    return armed ? right : NULL;
}

bool sight_shoots(const Unit *unit) {
    const Weapon *weapon = sight_weapon(unit);
    return weapon && weapon->def->kind == WEAPON_RANGED;
}

static float reluctance(const Unit *unit, const Battlefield *field, const Unit *enemy) {
    Vec3 toward = v3_flat(v3_sub(enemy->body.center, unit->body.center));
    float distance = v3_length(toward);
    float ahead = v3_dot(toward, v3_from_yaw(unit->body.facing)) / maxf(distance, 0.01f);
    bool present = enemy->id == unit->mind.target;
    float others = (float)(unit_grid_attackers(field->grid, enemy->id) - present);
    return distance - enemy->body.radius + CROWDED_M * minf(others, 5) / enemy->def->scale +
           BEHIND_M * (1 - ahead) / 2 + (enemy->body.stance == STANCE_DOWN ? FALLEN_M : 0) -
           (present ? LOYALTY_M : 0);
}

typedef struct Seeker {
    const Unit *unit;
    const Battlefield *field;
} Seeker;

static bool is_worth_a_blow(const void *context, int id) {
    const Seeker *seeker = context;
    const Unit *enemy = &seeker->field->units.items[id];
    return unit_is_combatant(enemy) && !misses_spurns(seeker->unit, seeker->field, id) &&
           line_of_fire_in_height(seeker->unit, seeker->field, enemy);
}

// The best of the enemies about the nearest that is worth a blow, or else `nearest`.
static int choose_opponent(const Unit *unit, const Battlefield *field, int nearest) {
    const Seeker seeker = {unit, field};
    int seen[MAX_SEEN], best = nearest;
    if (!is_worth_a_blow(&seeker, best))
        best = unit_grid_nearest_that(field->grid, unit->body.center, INFINITY, unit_enemies(unit),
                                      is_worth_a_blow, &seeker);
    if (best == NO_OWNER) return nearest;
    int count = unit_grid_near(field->grid, field->units.items[best].body.center, CHOICE_M,
                               unit_enemies(unit), seen, MAX_SEEN - 1);
    if (unit->mind.target != NO_OWNER) seen[count++] = unit->mind.target;
    float least = reluctance(unit, field, &field->units.items[best]);
    for (int i = 0; i < count; i++) {
        if (!unit_is_combatant(&field->units.items[seen[i]])) continue;
        float score = reluctance(unit, field, &field->units.items[seen[i]]);
        if (score >= least || !is_worth_a_blow(&seeker, seen[i])) continue;
        least = score;
        best = seen[i];
    }
    return best;
}

static void take_opponent(Unit *unit, const Battlefield *field, int id) {
    Mind *mind = &unit->mind;
    const Unit *enemy = &field->units.items[id];
    mind->target = id;
    mind->direct = guide_is_direct(field, unit, enemy);
    mind->clear = line_of_fire_can_strike(unit, field, enemy, mind->direct);
}

// One whom a charger has tossed ahead of itself would lead it away from the rest.
static bool is_worth_a_charge(const void *context, int id) {
    const Seeker *seeker = context;
    const Unit *enemy = &seeker->field->units.items[id];
    bool tossed = enemy->condition.last_attacker == seeker->unit->id &&
                  (enemy->condition.flying || enemy->body.stance != STANCE_UP);
    return !tossed && is_worth_a_blow(context, id);
}

// A charger minds what is nearest to its point, so it neither swerves for those at its flanks nor
// dithers in a turn.
static int choose_for_charge(const Unit *unit, const Battlefield *field, int nearest) {
    Vec3 line = unit->intent.headlong ? unit->mind.dash : v3_from_yaw(unit->body.facing);
    Vec3 point = v3_mad(unit->body.center, line, line_of_fire_reach(unit, field).most);
    int id = unit_grid_nearest_that(field->grid, point, CHARGE_M, unit_enemies(unit),
                                    is_worth_a_charge, &(Seeker){unit, field});
    return id == NO_OWNER ? choose_opponent(unit, field, nearest) : id;
}

// With a wall or a fall before the enemy of its choice, it takes the one that is nearest by path.
static void find_opponent(Unit *unit, const Battlefield *field, int nearest) {
    Mind *mind = &unit->mind;
    take_opponent(unit, field,
                  unit_charges(field, unit) ? choose_for_charge(unit, field, nearest)
                                            : choose_opponent(unit, field, nearest));
    float distance = sight_distance(unit, &field->units.items[mind->target]);
    mind->led = !mind->direct && !(mind->clear && distance < line_of_fire_reach(unit, field).most);
    if (mind->led) {
        int goal = guide_way(field, unit, ERRAND_FIGHT).goal;
        if (goal != NO_OWNER && goal != mind->target &&
            unit_enemies(unit) >> field->units.items[goal].team & 1 &&
            is_worth_a_blow(&(Seeker){unit, field}, goal))
            take_opponent(unit, field, goal);
    }
    // The ways know nothing of crates, so it goes round one as it would round a friend.
    const Unit *enemy = &field->units.items[mind->target];
    mind->fouled = mind->clear ? line_of_fire_swing_fouled(unit, field, enemy)
                               : mind->direct && line_of_fire_screened(unit, field, enemy);
}

static bool try_mark(Unit *unit, const Battlefield *field, int id) {
    unit->mind.clear = id != NO_OWNER && unit_is_combatant(&field->units.items[id]) &&
                       !misses_spurns(unit, field, id) &&
                       line_of_fire_can_shoot(unit, field, &field->units.items[id]);
    if (unit->mind.clear) unit->mind.target = id;
    return unit->mind.clear;
}

// Tries a few about the nearest, so that a volley spreads, and then the nearest itself.
static bool try_volley(Unit *unit, const Battlefield *field, const Unit *nearest, float spread) {
    int seen[MAX_SEEN];
    int count = unit_grid_near(field->grid, nearest->body.center, spread, unit_enemies(unit), seen,
                               MAX_SEEN);
    for (int i = 1; i < mini(count, MAX_AIMS); i++)
        if (try_mark(unit, field, seen[rng_below(&unit->rng, count)])) return true;
    return try_mark(unit, field, nearest->id);
}

// Glances about within its range, which over a few looks finds any enemy in the open.
static bool try_others(Unit *unit, const Battlefield *field, int nearest) {
    float range = line_of_fire_reach(unit, field).most;
    for (int i = 0; i < MAX_GLANCES; i++) {
        Vec3 way = v3_from_yaw(unit->body.facing + PI / 3 * rng_bell(&unit->rng));
        Vec3 place = v3_mad(unit->body.center, way, rng_range(&unit->rng, 0, range));
        int id = unit_grid_nearest(field->grid, place, unit_enemies(unit));
        if (id != nearest && try_mark(unit, field, id)) return true;
    }
    return false;
}

// It keeps to its mark while it draws. A ball that is bowled does best from the front.
static bool choose_mark(Unit *unit, const Battlefield *field, const Unit *nearest) {
    Mind *mind = &unit->mind;
    const Weapon *weapon = sight_weapon(unit);
    int old = mind->target;
    bool had_one = old != NO_OWNER && unit_is_combatant(&field->units.items[old]);
    if (had_one && mind->clear && weapon->phase != PHASE_HOLD) {
        // A friend may walk into the line.
        bool wary = field->weapon_rules.friendly_fire && weapon->phase == PHASE_WIND_UP;
        if (wary) try_mark(unit, field, old);
        return true;
    }
    float gap = sight_distance(unit, nearest),
          spread = weapon->def->shot->bowls ? 0 : minf(VOLLEY_M, gap / 4);
    mind->clear = false;
    if (gap > weapon_reach(weapon, &unit->body).most) return false;
    bool close = had_one && sight_distance(unit, &field->units.items[old]) < gap + spread;
    return (close && try_mark(unit, field, old)) || try_volley(unit, field, nearest, spread) ||
           (!close && try_mark(unit, field, old)) || try_others(unit, field, nearest->id);
}

static void find_mark(Unit *unit, const Battlefield *field, int nearest) {
    Mind *mind = &unit->mind;
    if (!choose_mark(unit, field, &field->units.items[nearest])) mind->target = nearest;
    mind->direct = guide_is_direct(field, unit, &field->units.items[mind->target]);
    mind->led = mind->fouled = false;
}

static bool is_hurt(const void *context, int id) {
    const Seeker *seeker = context;
    return id != seeker->unit->id &&
           effect_can_heal(&seeker->field->units.items[id], seeker->field->rules);
}

// A healer's ability picks among the friends in sight. With none, it goes to look behind walls.
static void find_patient(Unit *unit, const Battlefield *field) {
    Mind *mind = &unit->mind;
    mind->patient = unit->abilities.patient;
    bool heals = unit->abilities.patient_distance > 0;
    if (heals && mind->patient == NO_OWNER && !world_is_open(field->world))
        mind->patient = unit_grid_nearest_that(field->grid, unit->body.center, CALL_M,
                                               1u << unit->team, is_hurt, &(Seeker){unit, field});
    if (mind->patient != NO_OWNER && !field->units.items[mind->patient].alive)
        mind->patient = NO_OWNER;
    if (mind->patient == NO_OWNER) return;
    const Unit *patient = &field->units.items[mind->patient];
    mind->patient_seen = !cover_hides_body(field->physics, &unit->body, &patient->body);
    mind->patient_direct = guide_is_direct(field, unit, patient);
    mind->patient_in_reach = mind->patient_seen || mind->patient_direct ||
                             guide_way(field, unit, ERRAND_HEAL).goal != NO_OWNER;
}

void sight_look(Unit *unit, const Battlefield *field) {
    Mind *mind = &unit->mind;
    find_patient(unit, field);
    int nearest = unit_grid_nearest(field->grid, unit->body.center, unit_enemies(unit));
    if (nearest == NO_OWNER) {
        mind->target = NO_OWNER;
        return;
    }
    if (sight_shoots(unit))
        find_mark(unit, field, nearest);
    else
        find_opponent(unit, field, nearest);
    mind->gap = mind->direct ? sight_distance(unit, &field->units.items[mind->target])
                             : guide_way(field, unit, ERRAND_FIGHT).distance;
}

static bool threatens(const Unit *enemy, const Unit *unit) {
    const Weapon *weapon = sight_weapon(enemy);
    if (!weapon || weapon->phase != PHASE_WIND_UP || !weapon_def_strikes(weapon->def)) return false;
    Vec3 toward = v3_sub(enemy->body.center, unit->body.center);
    return v3_dot(toward, v3_from_yaw(unit->body.facing)) > 0 &&
           v3_distance(weapon->swing.aim, unit->body.center) < unit->body.height / 2;
}

void sight_watch(Unit *unit, const Battlefield *field) {
    Mind *mind = &unit->mind;
    int seen[MAX_SEEN];
    int count = unit_grid_near(field->grid, unit->body.center, NOTICE_M, unit_enemies(unit), seen,
                               MAX_SEEN);
    for (int i = 0; i < count && mind->threat == NO_OWNER; i++)
        if (threatens(&field->units.items[seen[i]], unit)) mind->threat = seen[i];
    if (mind->threat == NO_OWNER) return;
    // It mostly does what it is better at.
    const TraitsDef *traits = &unit->def->traits;
    bool can_parry = sight_weapon(unit) && !sight_shoots(unit);
    mind->dodges = !can_parry || traits->dodge + rng_bell(&unit->rng) > traits->block + 0.5f;
    mind->cue = GUARD_CUE_SECONDS + GUARD_CUE_SPREAD_SECONDS * rng_bell(&unit->rng);
}
