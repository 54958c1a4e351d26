#include "units/sight.h"

#include "units/act.h"
#include "units/census.h"

enum { MAX_SEEN = 48, MAX_AIMS = 3 };

// A target is chosen by its distance plus these, in metres.
static const float CROWDED_M = 0.35f; // for each unit that is after it already
static const float BEHIND_M = 0.8f;
static const float FALLEN_M = 0.8f;
static const float LOYALTY_M = 0.5f; // off the present target

static const float CHOICE_M = 2.0f; // how much farther than the nearest enemy it looks
static const float VOLLEY_M = 4.0f; // shooters spread over this much round the nearest
static const float NOTICE_M = 4.0f; // of blows
static const float GUARD_CUE_SECONDS = 0.2f, GUARD_CUE_SPREAD_SECONDS = 0.05f;

const Weapon *sight_weapon(const Unit *unit) {
    if (unit_can_attack_with(unit, SIDE_RIGHT)) return &unit->weapons[SIDE_RIGHT];
    return unit_can_attack_with(unit, SIDE_LEFT) ? &unit->weapons[SIDE_LEFT] : NULL;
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
    float others = (float)(census_attackers(field->census, enemy->id) - present);
    return distance - enemy->body.radius + CROWDED_M * minf(others, 5) / enemy->def->scale +
           BEHIND_M * (1 - ahead) / 2 + (enemy->body.stance == STANCE_DOWN ? FALLEN_M : 0) -
           (present ? LOYALTY_M : 0);
}

static int choose_opponent(const Unit *unit, const Battlefield *field, const Unit *nearest) {
    int seen[MAX_SEEN], best = nearest->id;
    int count = census_near(field->census, nearest->body.center, CHOICE_M, unit_enemies(unit), seen,
                            MAX_SEEN - 1);
    if (unit->mind.target != NO_OWNER && unit_is_combatant(&field->units.items[unit->mind.target]))
        seen[count++] = unit->mind.target;
    float least = reluctance(unit, field, nearest);
    for (int i = 0; i < count; i++) {
        float score = reluctance(unit, field, &field->units.items[seen[i]]);
        if (score >= least) continue;
        least = score;
        best = seen[i];
    }
    return best;
}

static bool can_shoot(const Unit *unit, const Battlefield *field, const Unit *enemy) {
    const Weapon *weapon = sight_weapon(unit);
    return sight_distance(unit, enemy) <= weapon_reach(weapon, &unit->body).most &&
           weapon_line_clear(weapon, &unit->body, field->physics, &field->weapon_rules,
                             unit_torso(field, enemy)->pose.position);
}

// Keeps to its mark while it draws. Else it tries a few near the nearest, so that a volley spreads.
// A ball that is bowled does best from the front.
static void choose_mark(Unit *unit, const Battlefield *field, const Unit *nearest) {
    Mind *mind = &unit->mind;
    bool had_one = mind->target != NO_OWNER && unit_is_combatant(&field->units.items[mind->target]);
    const Weapon *weapon = sight_weapon(unit);
    if (had_one && mind->clear && weapon->phase != PHASE_HOLD) return;
    mind->clear = false;
    float gap = sight_distance(unit, nearest),
          spread = weapon->def->shot->bowls ? 0 : minf(VOLLEY_M, gap / 4);
    if (had_one && sight_distance(unit, &field->units.items[mind->target]) < gap + spread &&
        can_shoot(unit, field, &field->units.items[mind->target])) {
        mind->clear = true;
        return;
    }
    mind->target = nearest->id;
    if (gap > weapon_reach(weapon, &unit->body).most) return;
    int seen[MAX_SEEN];
    int count = census_near(field->census, nearest->body.center, spread, unit_enemies(unit), seen,
                            MAX_SEEN);
    for (int i = 0; i < MAX_AIMS && !mind->clear; i++) {
        int tried =
            i + 1 < mini(count, MAX_AIMS) ? seen[rng_below(&unit->rng, count)] : nearest->id;
        mind->clear = can_shoot(unit, field, &field->units.items[tried]);
        if (mind->clear) mind->target = tried;
        if (tried == nearest->id) break;
    }
}

static void find_way(Unit *unit, const Battlefield *field) {
    Mind *mind = &unit->mind;
    const Unit *target = &field->units.items[mind->target];
    const Flow *flow = field->flows[unit->team];
    Vec3 from = unit_footing(unit_mover(field, unit));
    mind->direct = !flow || unit_flies(unit) ||
                   world_walkable(field->world, from, unit_footing(unit_mover(field, target)));
    mind->gap = mind->direct ? sight_distance(unit, target) : flow_way(flow, from).distance;
}

void sight_look(Unit *unit, const Battlefield *field) {
    Mind *mind = &unit->mind;
    int nearest = census_nearest(field->census, unit->body.center, unit_enemies(unit));
    if (nearest == NO_OWNER) {
        mind->target = NO_OWNER;
        return;
    }
    if (sight_shoots(unit))
        choose_mark(unit, field, &field->units.items[nearest]);
    else
        mind->target = choose_opponent(unit, field, &field->units.items[nearest]);
    find_way(unit, field);
}

static bool threatens(const Unit *enemy, const Unit *unit) {
    const Weapon *weapon = sight_weapon(enemy);
    if (!weapon || weapon->phase != PHASE_WIND_UP || weapon->def->kind != WEAPON_MELEE)
        return false;
    Vec3 toward = v3_sub(enemy->body.center, unit->body.center);
    return v3_dot(toward, v3_from_yaw(unit->body.facing)) > 0 &&
           v3_distance(weapon->swing.aim, unit->body.center) < unit->body.height / 2;
}

void sight_watch(Unit *unit, const Battlefield *field) {
    Mind *mind = &unit->mind;
    int seen[MAX_SEEN];
    int count =
        census_near(field->census, unit->body.center, NOTICE_M, unit_enemies(unit), seen, MAX_SEEN);
    for (int i = 0; i < count && mind->threat == NO_OWNER; i++)
        if (threatens(&field->units.items[seen[i]], unit)) mind->threat = seen[i];
    if (mind->threat == NO_OWNER) return;
    // It mostly does what it is better at.
    const TraitsDef *traits = &unit->def->traits;
    bool can_parry = sight_weapon(unit) && !sight_shoots(unit);
    mind->dodges = !can_parry || traits->dodge + rng_bell(&unit->rng) > traits->block + 0.5f;
    mind->cue = GUARD_CUE_SECONDS + GUARD_CUE_SPREAD_SECONDS * rng_bell(&unit->rng);
}
