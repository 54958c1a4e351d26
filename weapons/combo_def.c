// How the swings in a weapon's file lead to one another.
#include "weapons/weapon_def.h"

#include <string.h>

static int find_swing(const WeaponDef *def, const char *name) {
    for (int i = 0; name[0] && i < def->swings.count; i++)
        if (strcmp(def->swings.items[i].name, name) == 0) return i;
    return -1;
}

void weapon_def_link_swings(WeaponDef *def, Review *review) {
    SwingDef *swings = def->swings.items;
    for (int i = 0; i < def->swings.count; i++) {
        SwingDef *swing = &swings[i];
        swing->opens = true;
        swing->follower = find_swing(def, swing->then);
        swing->damage_def = def->damage_def;
        if (swing->launch || swing->no_launch) swing->damage_def.launch = swing->launch;
        if (swing->name[0] && find_swing(def, swing->name) != i)
            review_error(review, &swing->name, "an earlier swing is called '%s' too", swing->name);
        if (swing->then[0] && swing->follower < 0)
            review_error(review, &swing->then, "no swing of this weapon has the name '%s'",
                         swing->then);
    }
    for (int i = 0; i < def->swings.count && weapon_def_strikes(def); i++)
        if (swings[i].follower > 0 && swings[i].follower != i)
            swings[swings[i].follower].opens = false;
}
