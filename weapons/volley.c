#include "weapons/volley.h"

#define BALL_SPACING 2.3f // radii between balls that leave together

enum { BALL_COLUMNS = 3 };

float volley_fan_step(const ShotDef *shot) {
    return shot->count > 1 ? shot->fan / (float)(shot->count - 1) : 0;
}

// Steps to the left of the aim. One shot always goes at the aim, so an even fan leans each way in
// turn.
static int place_in_fan(const Weapon *weapon, int index) {
    int place = index - weapon->def->shot->count / 2;
    return weapon->attacks % 2 ? place : -place;
}

// Balls cannot start inside one another.
static Vec3 room_for_ball(const Weapon *weapon, int index, Vec3 left) {
    const ShotDef *shot = weapon->def->shot;
    if (shot_def_is_burst(shot)) return V3_ZERO;
    int column = shot->fan > 0 ? place_in_fan(weapon, index) : (index + 1) % BALL_COLUMNS - 1;
    int row = shot->fan > 0 ? 0 : index / BALL_COLUMNS;
    return v3_scale(v3_mad(v3_scale(left, (float)column), V3_UP, (float)row),
                    BALL_SPACING * shot->radius * weapon->scale);
}

static void stray(Weapon *weapon, Shot *one) {
    const ShotDef *shot = weapon->def->shot;
    Vec3 left = v3_unit_or(v3_cross(V3_UP, one->velocity), V3_Y);
    float yaw = volley_fan_step(shot) * (float)place_in_fan(weapon, one->index) +
                shot->scatter * rng_bell(&weapon->rng);
    float pitch = shot->scatter * rng_bell(&weapon->rng);
    // A lob's range hardly depends on its angle, so it strays in speed.
    bool lobbed = weapon->swing.lobbed;
    Quat turn = quat_mul(quat_from_yaw(yaw), quat_axis_angle(left, lobbed ? 0 : pitch));
    one->velocity = v3_scale(quat_rotate(turn, one->velocity), lobbed ? 1 + pitch / 2 : 1);
    if (shot->returns)
        one->goal = v3_add(one->position, quat_rotate(turn, v3_sub(one->goal, one->position)));
    one->position = v3_add(one->position, room_for_ball(weapon, one->index, left));
}

bool volley_shoot(const Grip *grip, Vec3 position, Vec3 velocity, Vec3 goal, Shots *shots) {
    Weapon *weapon = grip->weapon;
    const ShotDef *shot = weapon->def->shot;
    Swing *swing = &weapon->swing;
    do {
        Shot one = {.weapon = weapon->def,
                    .shooter = weapon->owner,
                    .group = grip->wielder->group,
                    .scale = weapon->scale,
                    .heft = weapon->heft,
                    .position = position,
                    .velocity = velocity,
                    .goal = goal,
                    .side = weapon->side,
                    .index = swing->shot_count++};
        if (shot->count > 1) stray(weapon, &one);
        array_push(shots, one);
        weapon->away += shot->returns;
    } while (swing->shot_count < shot->count && !shot_def_is_burst(shot));
    return swing->shot_count == shot->count;
}
