// Where a walker can stand on a map as a battle starts, and whether it gets there from the first
// team's zone. It is read off the same ways as units follow.
#pragma once

#include "world/map.h"
#include "world/stature.h"

// From the worst to the best.
typedef enum Access {
    ACCESS_NONE,    // too steep, deep, narrow or low, or it hurts
    ACCESS_CUT_OFF, // it could stand there, but no way leads there
    ACCESS_BREACH,  // it gets there by breaking something
    ACCESS_OPEN,
    ACCESS_COUNT
} Access;
