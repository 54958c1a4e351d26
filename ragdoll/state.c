// The state tables of a ragdoll.
#include "ragdoll/ragdoll.h"

STATE_TYPE(footing_state, Footing,
           STATE_VALUES(Footing, ray_from, ray_to, grounded, supported, slope, floor, middle,
                        ankles),
           STATE_VALUES(Footing, bearing));

STATE_TYPE(step_state, Step, STATE_VALUES(Step, time, duration, delay, from, stray, rise, arc));

STATE_TYPE(gait_state, Gait,
           STATE_VALUES(Gait, velocity, trim, frame, heading, turning, hips, beat, wait),
           STATE_VALUES(Gait, period, gallop, stride, flair, bearing, bounce, stoop, dip),
           STATE_VALUES(Gait, imbalance, alarm, ground), STATE_STRUCT(Gait, steps, &step_state));

STATE_TYPE(flinch_state, Flinch,
           STATE_VALUES(Flinch, left, duration, size, jaded, parts, wound, pain, way),
           STATE_VALUES(Flinch, kicked, barred, barred_for));

STATE_TYPE(hand_goal_state, HandGoal,
           STATE_VALUES(HandGoal, place, reach, velocity, point, weight));

STATE_TYPE(acting_state, Acting,
           STATE_VALUES(Acting, pose, posed, hopped, airborne, twist, parts, feet),
           STATE_STRUCT(Acting, hands, &hand_goal_state));

STATE_TYPE(rising_state, Rising, STATE_VALUES(Rising, phase, mirrored, crawled));

STATE_TYPE(dying_state, Dying, STATE_VALUES(Dying, going, afoot, time, manner, way, holds));

STATE_TYPE(seat_state, Seat, STATE_VALUES(Seat, joint, width), STATE_DEF(Seat, def, seat_schema));

STATE_TYPE(gesture_state, Gesture, STATE_DEF(Gesture, def, gesture_schema),
           STATE_VALUES(Gesture, time, restraint, urgent, mirrored, aimed, target));

STATE_TYPE(ragdoll_state, Ragdoll, STATE_DEF(Ragdoll, skeleton, skeleton_schema),
           STATE_DEF(Ragdoll, own_gait, gait_schema), STATE_DEF(Ragdoll, styled, gait_schema),
           STATE_VALUES(Ragdoll, group, parts, scale, mass, height, radius, hand_busy, hand_leads),
           STATE_VALUES(Ragdoll, stance, center, velocity, facing, joints, build, quirks, tumble),
           STATE_VALUES(Ragdoll, rng, clock, timer, airtime, altitude, leap_time),
           STATE_STRUCT(Ragdoll, footing, &footing_state), STATE_STRUCT(Ragdoll, gait, &gait_state),
           STATE_STRUCT(Ragdoll, acting, &acting_state),
           STATE_STRUCT(Ragdoll, rising, &rising_state), STATE_STRUCT(Ragdoll, seat, &seat_state),
           STATE_STRUCT(Ragdoll, flinch, &flinch_state), STATE_STRUCT(Ragdoll, dying, &dying_state),
           // One follows from `styled` and `quirks`, and the other is the unit's definition's.
           STATE_UNHASHED(Ragdoll, style, reflexes));
