// One step of the crowd solver.
#pragma once

#include "physics/crowd/contacts.h"
#include "physics/crowd/joints.h"

static void crowd_step(Crowd *crowd, System *system) {
    CrowdStep step = {.crowd = crowd, .system = system};
    system->rows = 0;
    bodies_load(&step);
    joints_schedule(&step);
    int most_rows =
        MOST_SPIN_ROWS * crowd->schedule.blocks + 3 * (crowd->motors.count / LANE_WIDTH + 1);
    step.next_row = crowd_room(&crowd->rows, most_rows, sizeof(TurnRow));
    MotorBlock *motors;
    JointBlock *joints;
    ContactBlock *braces, *contacts;
    int motor_blocks = motors_prepare(&step, &motors);
    int joint_blocks = joints_prepare(&step, &joints);
    int brace_blocks =
        contacts_prepare(&step, crowd->braces.items, crowd->braces.count, true, &braces);
    int contact_blocks =
        contacts_prepare(&step, system->contacts.items, system->contacts.count, false, &contacts);
    // What is relaxed last holds best.
    for (int iteration = 0; iteration < SOLVER_ITERATIONS; iteration++) {
        for (int i = 0; i < motor_blocks; i++)
            motors_relax(&motors[i]);
        contacts_relax(braces, brace_blocks);
        for (int i = 0; i < joint_blocks; i++)
            joints_relax(&joints[i]);
        contacts_relax(contacts, contact_blocks);
    }
    contacts_report(&step, contacts);
    bodies_move(&step);
}
