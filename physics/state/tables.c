// The state tables of what a Physics holds.
#include "physics/state/state.h"

STATE_TYPE(body_motion_state, BodyState,
           STATE_VALUES(BodyState, pose, velocity, spin, mass, shape, tag, touching,
                        ground_normal));

STATE_TYPE(controls_state, Controls,
           STATE_VALUES(Controls, force, torque, motor, grip, gripping, brace_base, brace,
                        touching),
           STATE_VALUES(Controls, ground_normal));

STATE_TYPE(body_state, Body, STATE_STRUCT(Body, state, &body_motion_state),
           STATE_STRUCT(Body, controls, &controls_state),
           STATE_VALUES(Body, group, friction, extent, least_inertia, report_impacts, chained,
                        skids, inertia),
           STATE_VALUES(Body, hull_half, hull_radius, most_spin, rest_position, rest_point,
                        struck_step),
           // Set anew in each step.
           STATE_UNHASHED(Body, slot));

STATE_TYPE(joint_state, Joint,
           STATE_VALUES(Joint, kind, a, b, anchor_a, anchor_b, axis, rest, swing),
           STATE_VALUES(Joint, low, high, firmness, drive_speed, drive_torque, stiffness));

STATE_TYPE(solid_state, Solid, STATE_VALUES(Solid, box, friction, unseen, index));

STATE_TYPE(group_makeup_state, GroupMakeup, STATE_LIST(GroupMakeup, bodies, NULL),
           STATE_LIST(GroupMakeup, joints, NULL),
           STATE_VALUES(GroupMakeup, ties, size, layers, owner, chained, skidding, passive, piled));

STATE_TYPE(group_extent_state, GroupExtent, STATE_LIST(GroupExtent, blocks, NULL),
           STATE_VALUES(GroupExtent, bounds, solid_bounds, center, mass, speed));

STATE_TYPE(group_strain_state, GroupStrain,
           STATE_VALUES(GroupStrain, joint_gap, limit_excess, sinking, substeps),
           STATE_VALUES(GroupStrain, wrenched_steps, yielding_steps, torn_steps, crashing,
                        escaping),
           STATE_VALUES(GroupStrain, slipping_steps, unearned, energy));

STATE_TYPE(group_sleep_state, GroupSleep,
           STATE_VALUES(GroupSleep, still_steps, restless_steps, woke_step, lying, asleep));

STATE_TYPE(group_input_state, GroupInput, STATE_LIST(GroupInput, asked, NULL),
           STATE_VALUES(GroupInput, stirred, jolted, faulted));

STATE_TYPE(group_report_state, GroupReport, STATE_LIST(GroupReport, impacts, NULL),
           STATE_VALUES(GroupReport, step));

STATE_TYPE(group_state, Group, STATE_STRUCT(Group, makeup, &group_makeup_state),
           STATE_STRUCT(Group, extent, &group_extent_state),
           STATE_STRUCT(Group, strain, &group_strain_state),
           STATE_STRUCT(Group, sleep, &group_sleep_state),
           STATE_STRUCT(Group, input, &group_input_state),
           STATE_STRUCT(Group, report, &group_report_state));
