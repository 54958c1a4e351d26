// Lists the sounds that a kind of unit brings with it.
#include "sim/snapshot/bake.h"

#include <stdio.h>

static void add_takes(Assets *assets, Sounding occasion, const char *name, const Takes *takes) {
    for (int i = 0; i < takes->count; i++) {
        SoundAsset sound = {occasion,
                            .file = assets_add_file(assets, MEDIA_SOUND, takes->items[i])};
        snprintf(sound.name, sizeof sound.name, "%s", name ? name : "");
        array_push(&assets->sounds, sound);
    }
}

static void add_weapon(Assets *assets, const WeaponDef *weapon) {
    if (!weapon) return;
    const WeaponSounds *own = &weapon->sounds;
    add_takes(assets, SOUNDING_SWING, weapon->info.id, &own->swing);
    add_takes(assets, SOUNDING_HIT, weapon->info.id, &own->hit);
    add_takes(assets, SOUNDING_SHOT, weapon->info.id, &own->shot);
    add_takes(assets, SOUNDING_BLAST, "", &own->blast); // its event names no weapon
    add_takes(assets, SOUNDING_BLOCK, "", &own->block); // its events name the weapon that struck
}

// A status may carry an ability to any unit, so these are found by their tag alone.
static void add_ability(void *context, const AbilityDef *ability, const EffectDef *effect) {
    (void)effect;
    Assets *assets = context;
    int first = assets->sounds.count;
    for (int i = 0; i < first; i++)
        if (assets->sounds.items[i].tag == ability->sound_tag) return;
    add_takes(assets, SOUNDING_ABILITY, "", &ability->sound);
    for (int i = first; i < assets->sounds.count; i++)
        assets->sounds.items[i].tag = ability->sound_tag;
}

void assets_add_sounds(Assets *assets, KindAsset *kind) {
    const UnitDef *def = kind->def;
    const VoiceDef *voice = &def->voice;
    kind->voice_pitch = voice->pitch;
    kind->voice_volume = voice->volume;
    kind->sounds.first = assets->sounds.count;
    add_takes(assets, SOUNDING_ATTACK, "", &voice->attack);
    add_takes(assets, SOUNDING_HURT, "", &voice->hurt);
    add_takes(assets, SOUNDING_FALL, "", voice->fall.count ? &voice->fall : &voice->hurt);
    add_takes(assets, SOUNDING_DEATH, "", voice->death.count ? &voice->death : &voice->hurt);
    add_takes(assets, SOUNDING_CHEER, "", &voice->cheer);
    add_weapon(assets, def->weapon.def);
    add_weapon(assets, def->offhand.def);
    kind->sounds.count = assets->sounds.count - kind->sounds.first;
    ability_visit_effects(def, add_ability, assets);
}
