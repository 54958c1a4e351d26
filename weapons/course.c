#include "weapons/course.h"

#define TURN_RADIUS 1.5f   // m: the tightest that a shot that returns can wheel
#define TURN_SECONDS 0.1f  // of flight in that radius, for a fast one
#define RECOVERY 25.0f     // m/s² with which it wins back the speed that a blow took
#define FULL_CURVE_M 6.0f  // at a nearer goal it is sent straighter
#define PASSING_M 1.5f     // after a victim, before it can strike the same again
#define HOME_GAIN 3.0f     // 2 would fly a circle, but the hand moves
#define HOMING_GAIN 4.0f   // the same, for a quarry
#define ABEAM DEGREES(60)  // off its heading, from where a mark takes the hardest turn
#define TURN_MARGIN 1.3f   // times its tightest turn that it counts on, for its ticks are coarse
#define LEVEL_CLOSING 0.3f // of its speed, from which the level distance times its arrival

float course_gravity(const Course *course, const ShotDef *shot) {
    if (course->leg == LEG_SPENT) return GRAVITY * (shot->returns ? 1 : maxf(shot->gravity, 1));
    return shot_def_gravity(shot);
}

bool course_spares(const Course *course, int unit) {
    for (int i = 0; i < mini(course->victim_count, SWING_MAX_VICTIMS); i++)
        if (course->victims[i] == unit) return true;
    return false;
}

void course_note_victim(Course *course, int unit) {
    course->victims[course->victim_count++ % SWING_MAX_VICTIMS] = unit;
    course->struck = course->flown;
    course->quarry = (BodyId){0};
    course->blind = 0;
}

static Vec3 across(Vec3 a, Vec3 heading) {
    return v3_mad(a, heading, -v3_dot(a, heading));
}

// The way to turn toward a mark. For one behind, it wheels on the level and does not loop the loop.
static Vec3 way_round(Vec3 heading, Vec3 toward) {
    Vec3 left = v3_unit_or(v3_cross(V3_UP, heading), V3_Y), way = across(toward, heading);
    if (v3_dot(heading, toward) < 0) way = v3_mad(way, left, v3_dot(toward, left) < 0 ? -1 : 1);
    return v3_unit_or(way, left);
}

// It would circle for ever round a mark inside its tightest turn, so it first flies out.
static bool is_inside_turn(float angle, float distance, float radius) {
    return angle > ABEAM && distance < 2 * TURN_MARGIN * radius * maths_sin(angle);
}

static Vec3 turned(Vec3 heading, Vec3 way, float angle) {
    return v3_mad(v3_scale(heading, maths_cos(angle)), way, maths_sin(angle));
}

Vec3 course_circuit(Course *course, const ShotDef *shot, float scale, Vec3 position, Vec3 velocity,
                    Vec3 home) {
    if (course->leg == LEG_OUT && v3_dot(v3_sub(course->goal, position), velocity) <= 0)
        course->leg = LEG_TURN;
    bool out = course->leg == LEG_OUT;
    Vec3 offset = v3_sub(out ? course->goal : home, position);
    Vec3 toward = v3_unit_or(offset, V3_X), heading = v3_unit_or(velocity, toward);
    float angle = v3_angle(heading, toward), distance = maxf(v3_length(offset), 0.01f);
    if (course->leg == LEG_TURN && angle < PI / 2 && course->flown - course->struck > PASSING_M) {
        course->leg = LEG_HOME;
        course->victim_count = 0;
    }
    float speed = maxf(v3_length(velocity), 0.1f), step = speed * TICK_SECONDS;
    float radius = minf(maxf(TURN_RADIUS, TURN_SECONDS * speed), speed * speed / RECOVERY);
    // It tightens as it nears the hand, or it could circle it for ever.
    if (!out) radius = minf(radius, distance / HOME_GAIN);
    // The circle that has this heading and goes through the mark has a curvature of 2 sin a / d.
    float curvature = (out ? 2 : HOME_GAIN) * maths_sin(angle) / distance;
    if (!out && angle > maxf(shot->curve, ABEAM / 3)) curvature = 1 / radius;
    float gain = clampf(course_top_speed(shot, scale) - speed, -RECOVERY * TICK_SECONDS,
                        RECOVERY * TICK_SECONDS);
    return v3_scale(turned(heading, way_round(heading, toward),
                           minf(step * minf(curvature, 1 / radius), angle)),
                    speed + gain);
}

// It steers against the miss that it would make if it fell freely from here on, so a lob stays one.
Vec3 course_home(const Course *course, const ShotDef *shot, Vec3 velocity, Vec3 offset,
                 Vec3 drift) {
    float speed = maxf(v3_length(velocity), 0.1f), distance = v3_length(offset);
    Vec3 heading = v3_unit_or(velocity, V3_X), toward = v3_unit_or(offset, heading);
    float angle = v3_angle(heading, toward), gravity = course_gravity(course, shot);
    float closing = v3_dot(v3_sub(velocity, drift), v3_unit_or(v3_flat(offset), V3_ZERO));
    bool arcs = gravity > 0 && closing > LEVEL_CLOSING * speed;
    Vec3 pull = v3_scale(way_round(heading, toward), shot->homing);
    if (is_inside_turn(angle, distance, speed * speed / shot->homing)) return velocity;
    if (angle < ABEAM) {
        float seconds =
            maxf(arcs ? v3_length(v3_flat(offset)) / closing : distance / speed, 2 * TICK_SECONDS);
        Vec3 miss = v3_mad(v3_mad(offset, v3_sub(drift, velocity), seconds), V3_UP,
                           gravity * seconds * seconds / 2);
        pull = v3_limit(v3_scale(across(miss, heading), HOMING_GAIN / (seconds * seconds)),
                        shot->homing);
    }
    return v3_scale(turned(heading, v3_unit_or(pull, V3_UP),
                           minf(v3_length(pull) * TICK_SECONDS / speed, ABEAM)),
                    v3_length(velocity));
}

Vec3 course_set_off(const ShotDef *shot, float scale, Vec3 offset, int bend) {
    float curve = shot->curve * minf(v3_length(offset) / FULL_CURVE_M, 1);
    return v3_scale(quat_rotate(quat_from_yaw(-(float)bend * curve), v3_unit_or(offset, V3_X)),
                    course_top_speed(shot, scale));
}
