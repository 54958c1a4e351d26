#include "units/melee.h"

#include "units/act.h"
#include "units/sight.h"
#include "units/unit_grid.h"

enum {
    MAX_SEEN = 48,
    LEAST_PLACES = 2, // round one enemy
    THRONG = 3,       // of each side, which make a duel a melee
};

static const float BRAKE_SECONDS = 0.35f; // it slows to stop in about this long
static const float FORESIGHT_SECONDS = 0.5f;
static const float SETTLED_M = 0.15f; // this near its best distance, it stands

// Room, between the bodies of friends.
static const float ELBOW_ROOM_M = 0.25f;
static const float CUT_ROOM = 0.85f; // of the weapon's length; a thrust needs only the elbow's
static const float MOST_ROOM_M = 1.2f;
static const float OPEN_RANKS_M = 9.0f; // from the enemy, where it begins to take that room
static const float QUEUE_M = 0.7f;      // a friend this far ahead is in the way
static const float BARGING_MASS = 4.0f; // times a friend's, at which it does not wait for it

static const float MARCHING_SPEED = 0.5f; // m/s, of a friend that it falls in behind
static const float STRIDE_M = 0.4f;       // more room behind such a friend
static const float LEAST_PACE = 0.3f;     // so that two who meet at a gap never wait for each other

// Turns.
static const float PLACE_WIDTHS = 1.7f;  // of its width and room, that each takes of an enemy's rim
static const float FRONT = DEGREES(230); // of that rim, which those from one side can get at
static const float THRONG_M = 4.5f;
static const float WAITING_M = 0.5f; // beyond its reach
static const float RESPITE_M = 1.0f; // farther, so that the next turn is another's
static const float LEAST_RESPITE = 1.0f, MOST_RESPITE = 2.6f; // of the time that a blow takes
static const float MELEE_RESPITE = 1.3f; // times that, with both sides in a throng
static const float MOST_SHIFTS = 2.0f;   // of friends at one enemy, that it sits out
static const float CORNERED = 0.65f;     // of its best distance: it strikes out of turn
static const float CIRCLING = 0.3f;      // of its speed
static const float FLANKING = 0.65f;
static const float SHOULDERING = 0.6f;      // through friends who keep no rank
static const float TURNABOUT_CHANCE = 0.3f; // that it circles the other way after a blow

bool melee_brawls(const Unit *unit) {
    return unit->mind.order.kind == ORDER_ATTACK && unit->carrier == NO_OWNER &&
           sight_weapon(unit) && !sight_shoots(unit) && unit->def->tactic != TACTIC_CHARGE;
}

Vec3 melee_approach(const Unit *mover, Vec3 direction, float distance) {
    float braking = maxf(mover->def->speed, 0.1f) * BRAKE_SECONDS * sqrtf(mover->def->scale);
    return v3_scale(direction, clampf(distance / braking, -1, 1));
}

static float weapon_room(const Unit *unit) {
    const Weapon *weapon = sight_weapon(unit);
    for (int i = 0; i < weapon->def->swings.count; i++)
        if (weapon->def->swings.items[i].style == STYLE_CUT)
            return clampf(CUT_ROOM * weapon_def_span(weapon->def) * weapon->scale, ELBOW_ROOM_M,
                          MOST_ROOM_M);
    return ELBOW_ROOM_M;
}

static void feel_crowd(Unit *unit, const Battlefield *field, Vec3 heading) {
    Mind *mind = &unit->mind;
    const Unit *mover = unit_mover(field, unit);
    bool rounding = mind->leader != NO_OWNER || mind->fouled;
    mind->jostle = V3_ZERO;
    mind->queued = false;
    mind->leader = NO_OWNER;
    int seen[MAX_SEEN];
    int count = unit_grid_near(field->grid, mover->body.center,
                               2 * mover->body.radius + mind->room + QUEUE_M - ELBOW_ROOM_M,
                               1u << unit->team, seen, MAX_SEEN);
    bool ranks = melee_brawls(unit) && mind->direct;
    float blocked_side = 0, nearest = INFINITY;
    for (int i = 0; i < count; i++) {
        const Unit *friend = &field->units.items[seen[i]];
        if (friend == mover || friend->carrier != NO_OWNER) continue;
        // Archers and those who hold a post will not move up, so it slips between them.
        bool in_rank = ranks && unit_grid_brawls(field->grid, friend->id) &&
                       mover->body.mass < BARGING_MASS * friend->body.mass;
        Vec3 toward = v3_flat(v3_sub(friend->body.center, mover->body.center));
        float touching = mover->body.radius + friend->body.radius, distance = v3_length(toward);
        float room = in_rank ? mind->room : ELBOW_ROOM_M, overlap = touching + room - distance;
        float aside = v3_cross(heading, toward).z, ahead = v3_dot(toward, heading);
        Vec3 push = v3_unit_or(toward, heading);
        // Such a friend steers it toward the gap, and does not hold it back.
        if (ranks && !in_rank && ahead > 0) push = v3_mad(push, heading, -v3_dot(push, heading));
        if (overlap > 0) mind->jostle = v3_mad(mind->jostle, push, -overlap / touching);
        // With a place free, it passes a friend who has stepped out.
        bool relieves = mind->respite <= 0 && !mind->waiting &&
                        unit_grid_pressed(field->grid, friend->id) == NO_OWNER;
        bool files =
            !ranks && unit == mover && v3_dot(friend->body.velocity, heading) > MARCHING_SPEED;
        if ((files || (in_rank && !relieves)) && ahead > touching / 2 &&
            fabsf(aside) < touching + room / 2 && distance < nearest) {
            nearest = distance;
            mind->leader = friend->id;
        }
        bool slower = v3_dot(friend->body.velocity, heading) < 0.5f * mover->def->speed;
        if (ahead <= 0 || fabsf(aside) > touching || !slower) continue;
        if (!mind->queued || fabsf(aside) < fabsf(blocked_side)) blocked_side = aside;
        mind->queued = true;
    }
    // It keeps to the way round that it began on, and begins on the one that is plainly shorter.
    if (fabsf(blocked_side) > mover->body.radius && !rounding)
        mind->hand = blocked_side > 0 ? -1 : 1;
}

static bool in_throng(const Battlefield *field, const Unit *unit) {
    int seen[THRONG];
    return unit_grid_near(field->grid, unit->body.center, THRONG_M, 1u << unit->team, seen,
                          THRONG) == THRONG;
}

// How many like it can strike at `target` together. One who stands alone has an open back too.
static int places_at(const Unit *unit, const Battlefield *field, const Unit *target) {
    float ring = weapon_reach(sight_weapon(unit), &unit->body).best + target->body.radius;
    float place = PLACE_WIDTHS * (2 * unit->body.radius + weapon_room(unit));
    return maxi(LEAST_PLACES, (int)(FRONT * ring / place)) + !in_throng(field, target);
}

static bool must_wait(const Unit *unit, const Battlefield *field, const Unit *target) {
    int places = places_at(unit, field, target), seen[MAX_SEEN];
    // One who has yet to strike squeezes in at an enemy who stands alone.
    places += sight_weapon(unit)->attacks == 0 && !in_throng(field, target);
    if (unit_grid_attackers(field->grid, target->id) <= places) return false;
    int count = unit_grid_near(field->grid, target->body.center, sight_distance(unit, target),
                               1u << unit->team, seen, MAX_SEEN);
    for (int i = 0; i < count; i++)
        places -= seen[i] != unit->id && unit_grid_pressed(field->grid, seen[i]) == target->id;
    return places <= 0;
}

void melee_look(Unit *unit, const Battlefield *field) {
    Mind *mind = &unit->mind;
    const Unit *target = mind->target == NO_OWNER ? NULL : &field->units.items[mind->target];
    bool brawls = target && melee_brawls(unit), near = brawls && mind->gap < OPEN_RANKS_M;
    Vec3 heading = v3_from_yaw(unit_mover(field, unit)->body.facing);
    if (brawls && mind->direct)
        heading = v3_unit_or(v3_flat(v3_sub(target->body.center, unit->body.center)), heading);
    mind->room = near ? weapon_room(unit) : ELBOW_ROOM_M;
    mind->waiting = near && (mind->fouled || must_wait(unit, field, target));
    if (!brawls) mind->respite = 0;
    feel_crowd(unit, field, heading);
}

// In a melee it steps out after a blow, as it does to make way for a friend. The pause goes by its
// weapon's own time, so that a quick weapon stays quick. Shooters and runaways get no such rest.
void melee_strike(Unit *unit, const Battlefield *field) {
    Mind *mind = &unit->mind;
    // It does not stop to think in the middle of a combo.
    for (Side side = SIDE_RIGHT; side <= SIDE_LEFT; side++)
        if (unit_may_begin(unit, side) && !unit->weapons[side].def->shot &&
            weapon_swing(&unit->weapons[side])->follower >= 0)
            mind->hesitation = 0;
    if (!melee_brawls(unit)) return;
    const Unit *target = &field->units.items[mind->target];
    bool contested = unit_grid_brawls(field->grid, target->id) && !target->modifiers.fleeing &&
                     in_throng(field, unit) && in_throng(field, target);
    float shifts =
        (float)unit_grid_attackers(field->grid, target->id) / (float)places_at(unit, field, target);
    mind->respite = 0;
    if (!contested && shifts <= 1) return;
    const Weapon *weapon = sight_weapon(unit);
    float blow = weapon_swing_seconds(weapon) + weapon_cooldown(weapon, weapon_swing(weapon));
    mind->respite = blow * rng_range(&unit->rng, LEAST_RESPITE, MOST_RESPITE);
    mind->respite *= contested ? MELEE_RESPITE : minf(shifts - 1, MOST_SHIFTS);
    if (rng_range(&unit->rng, 0, 1) < TURNABOUT_CHANCE) mind->hand = -mind->hand;
}

static bool in_combo(const Unit *unit) {
    return unit->weapons[SIDE_RIGHT].combo > 0 || unit->weapons[SIDE_LEFT].combo > 0;
}

void melee_rest(Unit *unit) {
    if (unit->mind.respite > 0 && !weapon_attacking(sight_weapon(unit)))
        unit->mind.respite = maxf(0, unit->mind.respite - TICK_SECONDS);
}

bool melee_holds_back(const Unit *unit, const Engagement *fight) {
    return (unit->mind.waiting || unit->mind.respite > 0) &&
           fight->distance > CORNERED * fight->reach.best && !in_combo(unit);
}

// The most of its speed at which it can go on and keep its room behind the friend ahead.
static float headway(const Unit *unit, const Battlefield *field, Vec3 direction, float room) {
    if (unit->mind.leader == NO_OWNER) return 1;
    const Unit *leader = &field->units.items[unit->mind.leader];
    if (!leader->alive) return 1;
    float spare = sight_distance(unit, leader) - unit->body.radius - leader->body.radius - room;
    float pace = v3_dot(leader->body.velocity, direction) / maxf(unit->def->speed, 0.1f);
    return clampf(pace + melee_approach(unit, V3_X, spare).x, 0, 1);
}

Vec3 melee_file(const Unit *unit, const Battlefield *field, Vec3 move) {
    if (unit->mind.leader == NO_OWNER || (melee_brawls(unit) && unit->mind.direct)) return move;
    Vec3 toward = v3_sub(field->units.items[unit->mind.leader].body.center, unit->body.center);
    if (v3_dot(toward, move) <= 0) return move;
    float pace = headway(unit, field, v3_unit_or(move, V3_ZERO), ELBOW_ROOM_M + STRIDE_M);
    return v3_limit(move, maxf(pace, LEAST_PACE));
}

Vec3 melee_move(Unit *unit, const Battlefield *field, const Engagement *fight) {
    Mind *mind = &unit->mind;
    const Unit *mover = unit_mover(field, unit);
    bool out = !weapon_attacking(sight_weapon(unit)) && (mind->waiting || mind->respite > 0) &&
               !in_combo(unit);
    float wanted =
        out ? fight->reach.most + (mind->waiting ? WAITING_M : RESPITE_M) : fight->reach.best;
    float excess = fight->distance - wanted;
    if (!out && !mind->fouled && fabsf(excess) < SETTLED_M * mover->def->scale) return V3_ZERO;

    // It brakes for where the target will be: early for one that comes, late for one that runs.
    float receding = v3_dot(fight->target->body.velocity, fight->direction);
    float ahead = maxf(minf(excess, 0), excess + receding * FORESIGHT_SECONDS);
    float pace = melee_approach(mover, V3_X, ahead).x, allowed = pace;
    if (pace > 0 && fight->distance > fight->reach.most)
        allowed = minf(pace, mind->leader == NO_OWNER && mind->queued
                                 ? SHOULDERING
                                 : headway(unit, field, fight->direction, mind->room));
    // What a friend takes from its way forward, it spends on going round.
    float aside = maxf(FLANKING * (pace - allowed), out && pace < 1 ? CIRCLING : 0);
    return v3_mad(v3_scale(fight->direction, allowed), v3_cross(V3_UP, fight->direction),
                  mind->hand * (mind->fouled ? FLANKING : aside));
}
