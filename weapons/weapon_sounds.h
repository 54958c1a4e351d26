// A weapon's own sounds. Nothing here touches the simulation.
#pragma once

#include "base/media.h"

typedef struct WeaponSounds {
    Takes swing, hit, shot, blast, block;
} WeaponSounds;

extern const Schema weapon_sounds_schema;
