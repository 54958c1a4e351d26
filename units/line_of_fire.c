#include "units/line_of_fire.h"

#include "physics/query.h"
#include "units/sight.h"
#include "units/unit_grid.h"
#include "weapons/cover.h"

enum { MAX_SEEN = 96, FORECASTS = 3 };

static const float NEAR_M = 2.5f;       // beyond its reach, from where a blow may be begun
static const float LYING_HEIGHT = 0.2f; // of a body's standing height
static const float KNEE_HEIGHT = 0.25f;
static const float BLADE_BERTH_M = 0.25f; // round the line of a blow, for the arm to one side of it
static const float SWING_SECONDS = 0.4f;  // that it looks ahead to where its friends will be
static const float FRIEND_SPEED = 3.0f;   // m/s that it allows for, in looking for them
static const float LONGEST_FORECAST_SECONDS = 3.0f;
static const float LANDING_BERTH_M = 0.6f;
static const float LANDING_DEVIATIONS = 2.0f;
static const float BOUNCE_M = 3.0f, BOWL_M = 14.0f; // that a ball goes on past its mark
static const float RICOCHET_M = 2.0f; // round its mark, where a small shot that bounces is a danger

Reach line_of_fire_reach(const Unit *unit, const Battlefield *field) {
    const Weapon *weapon = sight_weapon(unit);
    if (weapon) return weapon_reach(weapon, &unit->body);
    float distance = maxf(ability_distance(unit->def), unit_mover(field, unit)->body.radius);
    return (Reach){0, distance, distance};
}

static bool is_near(const Unit *unit, const Battlefield *field, const Unit *enemy) {
    return sight_distance(unit, enemy) < line_of_fire_reach(unit, field).most + NEAR_M;
}

static bool is_lying(const Unit *unit) {
    return unit->body.stance == STANCE_DOWN || unit->body.stance == STANCE_RISING;
}

static float sole_height(const Unit *unit) {
    return is_lying(unit) ? unit->body.center.z - LYING_HEIGHT * unit->body.height / 2
                          : unit_footing(unit).z;
}

// Metres that wings or a saddle keep its soles above the ground.
static float lift(const Battlefield *field, const Unit *unit) {
    const Unit *mover = unit_mover(field, unit);
    return mover->body.altitude + sole_height(unit) - sole_height(mover);
}

// `rise` is from its own soles to the enemy's. Dangling feet are too small a mark.
static bool is_within_heights(const Unit *unit, const Unit *enemy, float rise) {
    Heights heights = weapon_heights(sight_weapon(unit), &unit->body);
    float height = enemy->body.height * (is_lying(enemy) ? LYING_HEIGHT : 1);
    return rise + KNEE_HEIGHT * minf(height, unit->body.height) <= heights.high &&
           rise + height >= heights.low;
}

bool line_of_fire_in_height(const Unit *unit, const Battlefield *field, const Unit *enemy) {
    // From afar, a hill or a floor between them may yet be climbed.
    float rise = lift(field, enemy) - lift(field, unit);
    if (unit->mind.order.kind != ORDER_ATTACK && is_near(unit, field, enemy))
        rise = sole_height(enemy) - sole_height(unit);
    if (rise == 0) return true;
    if (!sight_weapon(unit)) return fabsf(rise) < unit->body.height + ability_distance(unit->def);
    return is_within_heights(unit, enemy, rise);
}

bool line_of_fire_screened(const Unit *unit, const Battlefield *field, const Unit *enemy) {
    bool bare = world_is_open(field->world) && world_thing_count(field->world) == 0;
    if ((bare && sight_weapon(unit)) || !is_near(unit, field, enemy)) return false;
    if (!sight_weapon(unit)) return cover_hides_body(field->physics, &unit->body, &enemy->body);
    return cover_between(field->physics, unit_torso(field, unit)->pose.position,
                         unit_torso(field, enemy)->pose.position);
}

bool line_of_fire_can_strike(const Unit *unit, const Battlefield *field, const Unit *enemy,
                             bool direct) {
    if (!line_of_fire_in_height(unit, field, enemy)) return false;
    if (!is_near(unit, field, enemy)) return direct;
    if (line_of_fire_screened(unit, field, enemy)) return false;
    if (!sight_weapon(unit)) return true;
    if (!is_within_heights(unit, enemy, sole_height(enemy) - sole_height(unit))) return false;
    if (direct) return true;
    // Round a corner or through a slit, a line that only just clears is no line for a weapon.
    Vec3 from = unit_torso(field, unit)->pose.position,
         to = unit_torso(field, enemy)->pose.position;
    Vec3 inward = v3_limit(v3_sub(to, from), BLADE_BERTH_M);
    Touch touch;
    return !physics_overlap(field->physics, v3_add(from, inward), v3_sub(to, inward),
                            BLADE_BERTH_M * minf(unit->def->scale, 1),
                            (Filter){LAYER_SOLID, NO_OWNER}, &touch, 1);
}

// Lists the friends about a place whom it could hurt: not itself, its mount or its crew.
static int list_friends(const Unit *unit, const Battlefield *field, Vec3 center, float radius,
                        int friends[MAX_SEEN]) {
    int listed = unit_grid_near(field->grid, center, radius, 1u << unit->team, friends, MAX_SEEN);
    int count = 0;
    for (int i = 0; i < listed; i++)
        if (unit_mover(field, &field->units.items[friends[i]]) != unit_mover(field, unit))
            friends[count++] = friends[i];
    return count;
}

static Vec3 place_after(const Unit *unit, float seconds) {
    return v3_flat(v3_mad(unit->body.center, unit->body.velocity, seconds));
}

bool line_of_fire_swing_fouled(const Unit *unit, const Battlefield *field, const Unit *enemy) {
    const Weapon *weapon = sight_weapon(unit);
    if (!field->weapon_rules.friendly_fire || !weapon || !is_near(unit, field, enemy)) return false;
    Swath swath = weapon_swath(weapon);
    Vec3 toward = v3_flat(v3_sub(enemy->body.center, unit->body.center));
    Vec3 ahead = v3_unit_or(toward, v3_from_yaw(unit->body.facing));
    // It steps in as it swings.
    float step = maxf(0, v3_length(toward) - weapon_reach(weapon, &unit->body).best);
    Vec3 stand = v3_flat(v3_mad(unit->body.center, ahead, step));
    int friends[MAX_SEEN];
    int count = list_friends(unit, field, stand, swath.length + NEAR_M, friends);
    for (int i = 0; i < 2 * count; i++) {
        const Unit *friend = &field->units.items[friends[i / 2]];
        Vec3 offset = v3_sub(place_after(friend, i % 2 ? SWING_SECONDS : 0), stand);
        float radius = friend->body.radius;
        if (v3_length(offset) < swath.length + radius && v3_dot(offset, ahead) > -radius &&
            fabsf(v3_cross(ahead, offset).z) < swath.half_width + radius)
            return true;
    }
    return false;
}

// Whether a friend is, or will be by the time that it lands, where a shot bursts, rolls or bounces.
static bool lands_among_friends(const Unit *unit, const Battlefield *field, const Unit *enemy) {
    const Weapon *weapon = sight_weapon(unit);
    const ShotDef *shot = weapon->def->shot;
    // The whole course of one that returns is tried anyway.
    bool goes_on = !shot->returns && (shot->radius > 0 || shot->bounce > 0);
    if (!field->weapon_rules.friendly_fire || (!shot->blast && !goes_on)) return false;
    float distance = sight_distance(unit, enemy),
          roll = shot->bowls || shot->bounce > 0 ? BOWL_M : BOUNCE_M;
    float stray = LANDING_DEVIATIONS * shot_def_error(shot) + (shot->count > 1 ? shot->fan / 2 : 0);
    float danger = maxf(shot->blast ? shot->blast->radius : 0, shot->radius) * weapon->scale +
                   LANDING_BERTH_M + stray * distance;
    if (shot->bounce > 0 && shot->radius == 0) danger += RICOCHET_M;
    float seconds = minf(shot->draw + shot->fuse + distance / (shot->speed * maths_cos(PI / 4)),
                         LONGEST_FORECAST_SECONDS);
    Vec3 ahead = v3_unit_or(v3_flat(v3_sub(enemy->body.center, unit->body.center)), V3_ZERO);
    int friends[MAX_SEEN];
    if (list_friends(unit, field, enemy->body.center, danger, friends)) return true;
    int count = list_friends(unit, field, place_after(enemy, seconds / 2),
                             danger + roll + FRIEND_SPEED * seconds, friends);
    for (int i = 0; i < count * FORECASTS; i++) {
        const Unit *friend = &field->units.items[friends[i / FORECASTS]];
        float after = seconds * (float)(i % FORECASTS) / (FORECASTS - 1);
        Vec3 offset = v3_sub(place_after(friend, after), place_after(enemy, after));
        offset = v3_mad(offset, ahead, -clampf(v3_dot(offset, ahead), 0, roll));
        if (v3_length(offset) < danger + friend->body.radius) return true;
    }
    return false;
}

bool line_of_fire_can_shoot(const Unit *unit, const Battlefield *field, const Unit *enemy) {
    const Weapon *weapon = sight_weapon(unit);
    return sight_distance(unit, enemy) <= weapon_reach(weapon, &unit->body).most &&
           !lands_among_friends(unit, field, enemy) &&
           weapon_line_clear(weapon, &unit->body, field->physics, &field->weapon_rules,
                             unit_torso(field, enemy)->pose.position);
}

typedef struct Hunt {
    const Battlefield *field;
    const QuarrySearch *search;
} Hunt;

static bool is_quarry(const void *context, int id) {
    const Hunt *hunt = context;
    for (int i = 0; i < hunt->search->spared_count; i++)
        if (hunt->search->spared[i] == id) return false;
    return unit_is_combatant(&hunt->field->units.items[id]);
}

BodyId line_of_fire_quarry(void *battlefield, const QuarrySearch *search) {
    const Battlefield *field = battlefield;
    int id = unit_grid_nearest_that(field->grid, search->center, search->radius,
                                    unit_enemies(&field->units.items[search->shooter]), is_quarry,
                                    &(Hunt){field, search});
    if (id == NO_OWNER) return (BodyId){0};
    const Ragdoll *body = &field->units.items[id].body;
    return body->parts[body->skeleton->torso];
}
