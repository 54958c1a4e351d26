// Battles in which a test watches the weapon of unit 0.
#pragma once

#include "tests/support/fight.h"

// An attacker at the origin against one target. The texts are YAML, and may be left out.
typedef struct BoutDef {
    const char *attacker; // fields laid over a swordsman: "weapon: axe, scale: 2"
    const char *target;   // fields laid over an unarmed clubman that cannot be worn down
    float distance;       // m
    float bearing;        // radians from +x
    const char *order, *target_order; // by default attack, and idle
    const char *rules;                // fields laid over classic
    const char *more;                 // further lines of the battle file
} BoutDef;

// What unit 0 has done, summed over any number of runs.
typedef struct Tally {
    int attacks, landed;       // begun at an upright target, and over; those of them that hit it
    int hits, blocked, sparks; // on flesh, on a shield or weapon, and on scenery
    Hit last;                  // on flesh
    float damage;
    float tip_speed; // m/s, at the fastest
    int ticks_down;
} Tally;

// Reads the battle, and does not start it.
Fight *bout_parse(BoutDef def);

// Runs a started battle for some seconds and adds to `tally`. Fails the test if a guard steps in,
// or if unit 0 hits itself.
void bout_run(Fight *fight, float seconds, Tally *tally);

// Runs seeds 1 to `seeds` of a battle for some seconds each.
Tally bout_tally(BoutDef def, int seeds, float seconds);

// The weapon in unit 0's right hand.
const Weapon *bout_weapon(const Fight *fight);

// Runs until that weapon is in `phase`, and fails the test if that takes 15 s.
void bout_await(Fight *fight, WeaponPhase phase);

// A shipped weapon.
const WeaponDef *bout_weapon_def(const char *id);
