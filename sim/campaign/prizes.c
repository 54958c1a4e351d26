#include "sim/campaign/prizes.h"

static const Field unlocks_fields[] = {
    {FIELD(UnlocksDef, units, REF), .schema = &unit_schema, .most = LEVEL_MOST_PRIZES,
     .help = "For the sandbox's tray, Surprise and the workshop"},
    {FIELD(UnlocksDef, weapons, REF), .schema = &weapon_schema, .most = LEVEL_MOST_PRIZES,
     .help = "For the workshop"},
    {FIELD(UnlocksDef, armor, REF), .schema = &armor_schema, .most = LEVEL_MOST_PRIZES,
     .help = "For the workshop"},
};

const Schema unlocks_schema = {SCHEMA(UnlocksDef, unlocks_fields), .name = "unlocks",
                               .help = "What a level's first win opens, by id."};

Prizes prizes_list(const UnlocksDef *unlocks, Review *review) {
    int count = unlocks->units.count + unlocks->weapons.count + unlocks->armor.count;
    if (count > LEVEL_MOST_PRIZES) {
        review_error(review, unlocks, "names %d things, and a level unlocks at most %d", count,
                     LEVEL_MOST_PRIZES);
        return (Prizes){0};
    }
    Prizes prizes = {.count = count};
    Prize *next = prizes.items;
    for (int i = 0; i < unlocks->units.count; i++) {
        const UnitDef *unit = unlocks->units.items[i].def;
        *next++ = (Prize){&unit_schema, &unit->info, unit->name};
    }
    for (int i = 0; i < unlocks->weapons.count; i++) {
        const WeaponDef *weapon = unlocks->weapons.items[i].def;
        *next++ = (Prize){&weapon_schema, &weapon->info, weapon->name};
    }
    for (int i = 0; i < unlocks->armor.count; i++) {
        const ArmorDef *armor = unlocks->armor.items[i].def;
        *next++ = (Prize){&armor_schema, &armor->info, armor->name};
    }
    return prizes;
}
