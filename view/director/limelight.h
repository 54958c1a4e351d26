// Who is worth watching: each unit's recent deeds, from the battle's events.
#pragma once

#include "view/view.h"

typedef struct Deeds {
    float heat; // as at `tick`; it cools from there
    int tick;   // of the last
    int foe;    // whom it last struck or was struck by, or NO_OWNER
} Deeds;

// Zero is empty.
typedef struct Limelight {
    ARRAY(Deeds) deeds; // by unit number
    int tick;           // of the last snapshot
} Limelight;

// Takes in a snapshot's events; the same tick counts once. Going back in time forgets all.
void limelight_observe(Limelight *limelight, const Assets *assets, const Snapshot *snapshot);

// Whether a unit is alive, and has lately struck, shot or been struck, or is about to.
bool limelight_is_fighting(const Limelight *limelight, const Snapshot *snapshot, int unit);

// How much a unit has lately done and suffered; a swing that misses is 1.
float limelight_heat(const Limelight *limelight, int unit);

// Where to look for a subject.
typedef struct Brief {
    Vec3 place;
    bool near;  // it should be close to the place; otherwise it is better away from it
    int passed; // a unit that will not do, or NO_OWNER
} Brief;

// The living unit that is most worth watching, or NO_OWNER. With nobody fighting, that is the one
// nearest to the enemy, and after the verdict the winner with most kills.
int limelight_choose(const Limelight *limelight, const Assets *assets, const Snapshot *snapshot,
                     Brief brief);

// Whom a unit is fighting, or NO_OWNER.
int limelight_foe(const Limelight *limelight, const Assets *assets, const Snapshot *snapshot,
                  int unit);

// The place of a unit's torso.
Vec3 limelight_place(const Assets *assets, const Snapshot *snapshot, int unit);

void limelight_free(Limelight *limelight);
