// The state tables of weapons, and of what they shoot.
#include "weapons/missiles.h"

STATE_TYPE(collision_state, Collision,
           STATE_VALUES(Collision, first, impulse, seconds, ticks, fresh_impulse, fresh_seconds));

STATE_TYPE(holder_state, Holder, STATE_VALUES(Holder, body, joint, shoulder, hand, reach, mass));

STATE_TYPE(target_size_state, TargetSize, STATE_VALUES(TargetSize, stand_in, rise, girth, age));

STATE_TYPE(swing_state, Swing, STATE_DEF(Swing, def, swing_schema),
           STATE_VALUES(Swing, time, aim, aim_velocity, direction, start, facing, pace, from),
           STATE_VALUES(Swing, roll, crouch, dragged, error, lobbed, couched, past, victims),
           STATE_VALUES(Swing, victim_count, first_speed, bend, shot_count));

STATE_TYPE(cramp_state, Cramp, STATE_VALUES(Cramp, known, overhead, place));

STATE_TYPE(pending_hit_state, PendingHit,
           STATE_VALUES(PendingHit, victim, target, cuts, stops, along, edge, body, on_body),
           STATE_VALUES(PendingHit, speed, direction, driven),
           STATE_STRUCT(PendingHit, collision, &collision_state));

STATE_TYPE(deflector_state, Deflector, STATE_DEF(Deflector, def, deflect_schema),
           STATE_VALUES(Deflector, sphere, alert, rest, flick, toward));

STATE_TYPE(weapon_state, Weapon, STATE_DEF(Weapon, def, weapon_schema),
           STATE_VALUES(Weapon, bodies, body_count, phase, force, point, draw, guarding,
                        holding_off),
           STATE_VALUES(Weapon, dragging, jarred, pressed, giving, owner, side, scale, tempo),
           STATE_VALUES(Weapon, heft, mass, holder_count, regripping, mass_data, dropped, attacks,
                        rest),
           STATE_VALUES(Weapon, rng, pending_count, away, catching, lost, turn, follower, combo),
           STATE_STRUCT(Weapon, holders, &holder_state),
           STATE_STRUCT(Weapon, target_size, &target_size_state),
           STATE_STRUCT(Weapon, swing, &swing_state), STATE_STRUCT(Weapon, cramp, &cramp_state),
           STATE_STRUCT(Weapon, deflector, &deflector_state),
           STATE_STRUCT(Weapon, pending, &pending_hit_state));

STATE_TYPE(missile_state, Missile, STATE_DEF(Missile, weapon, weapon_schema),
           STATE_VALUES(Missile, serial, shooter, scale, heft, age, reported, caught),
           STATE_VALUES(Missile, side));

STATE_TYPE(course_state, Course,
           STATE_VALUES(Course, leg, goal, quarry, blind, flown, struck, bounces, victims),
           STATE_VALUES(Course, victim_count));

STATE_TYPE(dart_state, Dart, STATE_STRUCT(Dart, missile, &missile_state),
           STATE_STRUCT(Dart, course, &course_state),
           STATE_VALUES(Dart, position, velocity, last, deflected, touched, touch));

STATE_TYPE(lodged_state, Lodged, STATE_STRUCT(Lodged, missile, &missile_state),
           STATE_VALUES(Lodged, host, in_solid, pose, host_velocity, bend, bend_rate));

STATE_TYPE(ball_state, Ball, STATE_STRUCT(Ball, missile, &missile_state),
           STATE_STRUCT(Ball, collisions, &collision_state),
           STATE_STRUCT(Ball, course, &course_state),
           STATE_VALUES(Ball, body, group, parted, start, landed, touching, collision_count));
