#include "units/preset_def.h"

enum { MOST_PRESETS = 500 };

static const Field preset_fields[] = {
    {FIELD(PresetDef, name, TEXT), .help = "On its card; by default that of what it gives"},
    {FIELD(PresetDef, about, TEXT), .help = "A sentence; by default worked out from what it gives"},
    {FIELD(PresetDef, body, REF), .schema = &unit_schema,
     .help = "A unit whose skeleton, size and build it gives"},
    {FIELD(PresetDef, weapon, REF), .schema = &weapon_schema, .help = "For either hand"},
    {FIELD(PresetDef, shot, REF), .schema = &weapon_schema,
     .help = "A ranged weapon, whose shot it gives to the one that the unit holds"},
    {FIELD(PresetDef, armor, REF), .schema = &armor_schema, .help = "To wear"},
    {FIELD(PresetDef, mount, REF), .schema = &unit_schema, .help = "To ride"},
    {FIELD(PresetDef, gait, REF), .schema = &gait_schema, .help = "To walk with"},
    {FIELD(PresetDef, character, REF), .schema = &character_schema, .help = "To gesture with"},
    {FIELD(PresetDef, voice, OPTIONAL), .schema = &voice_schema, .help = "To cry out with"},
    {FIELD(PresetDef, power, REF), .schema = &unit_schema,
     .help = "A unit whose abilities it gives, and who is its picture"},
};

static void finish_preset(void *memory, Review *review) {
    const PresetDef *def = memory;
    const void *const parts[] = {def->body.def,      def->weapon.def, def->shot.def,
                                 def->armor.def,     def->mount.def,  def->gait.def,
                                 def->character.def, def->voice,      def->power.def};
    int given = 0;
    for (int i = 0; i < COUNT_OF(parts); i++)
        given += parts[i] != NULL;
    if (given != 1)
        review_error(review, &def->name,
                     "a preset gives just one of body, weapon, shot, armor, mount, gait, "
                     "character, voice and power");
    if (def->voice && !def->name[0]) review_error(review, &def->voice, "a voice needs a `name`");
    if (def->shot.def && !def->shot.def->shot)
        review_error(review, &def->shot, "%s does not shoot", def->shot.def->info.id);
    if (def->power.def && !def->power.def->abilities.count)
        review_error(review, &def->power, "%s has no abilities", def->power.def->info.id);
}

static const Schema preset_schema = {SCHEMA(PresetDef, preset_fields), .name = "preset",
                                     .help = "One card in the workshop.", .finish = finish_preset};

static const Field fields[] = {
    {FIELD(PresetSetDef, presets, BLOCK), .schema = &preset_schema, .most = MOST_PRESETS,
     .help = "In the order in which they are shown"},
};

const Schema preset_set_schema = {SCHEMA(PresetSetDef, fields), .name = "preset set",
                                  .folder = "presets", .shares_folder = true,
                                  .help = "Ready-made parts for the workshop to offer."};
