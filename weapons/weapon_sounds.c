#include "weapons/weapon_sounds.h"

static const Field fields[] = {
    {TAKES_FIELD(WeaponSounds, swing), .help = "Sounds for when it is swung"},
    {TAKES_FIELD(WeaponSounds, hit), .help = "For when it, or its shot, hits someone"},
    {TAKES_FIELD(WeaponSounds, shot), .help = "For when it shoots"},
    {TAKES_FIELD(WeaponSounds, blast), .help = "For when its shot explodes"},
    {TAKES_FIELD(WeaponSounds, block), .help = "For when its bearer blocks, parries or deflects"},
};

static void finish(void *def, Review *review) {
    const WeaponSounds *own = def;
    const Takes *all[] = {&own->swing, &own->hit, &own->shot, &own->blast, &own->block};
    for (int i = 0; i < COUNT_OF(all); i++)
        media_review_takes(review, all[i]);
}

const Schema weapon_sounds_schema = {SCHEMA(WeaponSounds, fields), .name = "sounds",
                                     .finish = finish,
                                     .help = "A weapon's sounds, in place of the usual ones."};
