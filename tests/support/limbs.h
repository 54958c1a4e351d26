// Where the parts of a unit are, by their names in its skeleton.
#pragma once

#include "tests/support/fight.h"

// Battles that leave unit 0, whose YAML is the %s, to itself.
#define ALONE "teams: [{units: [{unit: %s, at: [0, 0], facing: 0, order: idle}]}]\n"
#define WINNER                                                                                     \
    "teams: [{units: [{unit: %s, at: [0, 0], facing: 0}]},"                                        \
    " {units: [{unit: clubman, at: [45, 0], order: idle}]}]\n"                                     \
    "script: [{time: 0, unit: 1, kill: true}]\n"

const BodyState *limbs_part(const Fight *fight, int unit, const char *part);

// The end of a limb, in the world and in the torso's frame.
Vec3 limbs_tip(const Fight *fight, int unit, const char *part);
Vec3 limbs_on_torso(const Fight *fight, int unit, const char *part);
