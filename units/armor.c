#include "units/armor.h"

#include <string.h>

static const char *const kinds[] = {"plate", "mail", "cloth", NULL};

static const Field armor_fields[] = {
    {FIELD(ArmorDef, name, TEXT), .help = "Shown in the game"},
    {FIELD(ArmorDef, kind, ENUM), .choices = kinds,
     .help = "Sets the defaults of `coverage` and `mobility`"},
    {FIELD(ArmorDef, parts, NAME), .most = SKELETON_MAX_PARTS, .required = true,
     .help = "What it covers; `arm` is arm_l and arm_r, and `shield` the wearer's shield"},
    {FIELD(ArmorDef, mass, FLOAT), .max = 2000, .unit = "kg",
     .help = "Load that tires the wearer and slows a dodge; the unit's `mass` includes it"},
    {FIELD(ArmorDef, reduction, FLOAT), .max = 1,
     .help = "The share of damage that it stops under `protection: reduction`"},
    {FIELD(ArmorDef, resistance, FLOAT), .max = 1e5, .unit = "J", .help = "What it stops"},
    {FIELD(ArmorDef, padding, FLOAT), .max = 1e5, .unit = "J",
     .help = "Taken off the blunt damage of what it stops"},
    {FIELD(ArmorDef, durability, FLOAT), .fallback = "1000", .min = 1, .max = 1e6, .unit = "J",
     .help = "The wear at which it breaks and falls off"},
    {FIELD(ArmorDef, threshold, FLOAT), .fallback = "auto", .max = 1e5, .unit = "J",
     .help = "Blows up to this cause no wear; by default a quarter of the resistance"},
    {FIELD(ArmorDef, flexibility, FLOAT), .max = 1,
     .help = "The share of resistance lost for each point of a weapon's penetration"},
    {FIELD(ArmorDef, resilience, FLOAT), .max = 1, .help = "The share of wear that it shrugs off"},
    {FIELD(ArmorDef, coverage, FLOAT), .fallback = "auto", .max = 20,
     .help = "What a critical must beat; by default 2 for plate, 3 for mail and 1 for cloth"},
    {FIELD(ArmorDef, mobility, FLOAT), .fallback = "auto", .max = 1,
     .help = "Scales the wearer's dodge; by default 0.6 for plate, 0.8 for mail and 1 for cloth"},
    {FIELD(ArmorDef, look, BLOCK), .schema = &piece_schema, .most = LOOK_MAX_PIECES,
     .help = "Pieces on the wearer's parts"},
};

static void finish_armor(void *def, Review *review) {
    static const float coverages[] = {[ARMOR_PLATE] = 2, [ARMOR_MAIL] = 3, [ARMOR_CLOTH] = 1};
    static const float mobilities[] = {
        [ARMOR_PLATE] = 0.6f, [ARMOR_MAIL] = 0.8f, [ARMOR_CLOTH] = 1};
    ArmorDef *armor = def;
    if (armor->parts.count == 0)
        review_error(review, &armor->parts, "name at least one part for it to cover");
    if (isnan(armor->threshold)) armor->threshold = armor->resistance / 4;
    REVIEW_UNUSED(review, {armor->resistance == 0, "padding flexibility", "without a resistance"},
                  {armor->resilience == 1, "durability", "at resilience 1"},
                  {armor->resilience == 1 && armor->threshold != armor->resistance / 4, "threshold",
                   "at resilience 1"});
    if (isnan(armor->coverage)) armor->coverage = coverages[armor->kind];
    if (isnan(armor->mobility)) armor->mobility = mobilities[armor->kind];
}

const Schema armor_schema = {.name = "armor",
                             .help = "One layer of protection on some parts of a body.",
                             .folder = "armor",
                             SCHEMA(ArmorDef, armor_fields),
                             .finish = finish_armor};

static uint32_t parts_named(const char *name, const SkeletonDef *skeleton) {
    if (strcmp(name, "shield") == 0) return 1u << ARMOR_SHIELD;
    size_t length = strlen(name);
    uint32_t parts = 0;
    for (int i = 0; i < skeleton->parts.count; i++) {
        const char *part = skeleton->parts.items[i].name;
        if (strncmp(part, name, length) == 0 && (part[length] == '\0' || part[length] == '_'))
            parts |= 1u << i;
    }
    return parts;
}

uint32_t armor_parts(const ArmorDef *armor, const SkeletonDef *skeleton) {
    uint32_t parts = 0;
    for (int i = 0; i < armor->parts.count; i++)
        parts |= parts_named(armor->parts.items[i], skeleton);
    return parts;
}

const char *armor_misfit(const ArmorDef *armor, const SkeletonDef *skeleton) {
    for (int i = 0; i < armor->parts.count; i++)
        if (!parts_named(armor->parts.items[i], skeleton)) return armor->parts.items[i];
    for (int i = 0; i < armor->look.count; i++) {
        const char *on = armor->look.items[i].on;
        if (on[0] && skeleton_find(skeleton, on) < 0) return on;
    }
    return NULL;
}

float armor_resistance(const ArmorDef *armor, float penetration) {
    return maxf(0, armor->resistance * (1 - armor->flexibility * penetration));
}

float armor_wear(const ArmorDef *armor, float joules) {
    return (1 - armor->resilience) * maxf(0, joules - armor->threshold);
}

DamageSplit armor_absorb(const ArmorDef *armor, DamageSplit blow, float penetration) {
    float absorbed = minf(blow.through, armor_resistance(armor, penetration));
    blow.through -= absorbed;
    blow.imbalance += absorbed / 2;
    blow.blunt += maxf(0, absorbed / 2 - armor->padding);
    return blow;
}

DamageSplit armor_reach_flesh(DamageSplit blow, float penetration) {
    if (penetration >= 1) {
        blow.cut = blow.through / penetration;
    } else {
        blow.blunt += blow.through / 2;
        blow.imbalance += blow.through / 2;
    }
    return blow;
}
