// What follows from a skeleton file: mirrored parts, the tree, legs and measures.
#pragma once

#include "ragdoll/skeleton.h"

// Fills `parts` from `written`, and returns whether they make one sound tree.
bool anatomy_assemble(SkeletonDef *skeleton, Review *review);

// Fills the other derived members of an assembled skeleton.
void anatomy_measure(SkeletonDef *skeleton, Review *review);

// The item of the file that a part came from, which is where errors about it point.
const PartDef *anatomy_source(const SkeletonDef *skeleton, int part);

// Reports a seat that is far from its part, or under the ground.
void anatomy_check_seat(const SkeletonDef *skeleton, const SeatDef *seat, Review *review);
