#include "app/workshop/randomise.h"

#include "app/edit/own_files.h"
#include "app/workshop/price_report.h"
#include "app/workshop/randomise_words.h"
#include "app/workshop/wardrobe.h"
#include "render/rgba.h"

enum { MOST_AUDITIONS = 12, AUDITION_TICKS = 20 * TICKS_PER_SECOND };

// How often it has each.
static const float ODD_BODY = 0.55f, OWN_WEAPON = 0.5f, ODD_SHOT = 0.35f, OFFHAND = 0.4f,
                   ARMOR = 0.35f, MOUNT = 0.14f, POWER = 0.45f, SECOND_POWER = 0.2f,
                   SKIRMISH = 0.25f, ODD_SKIN = 0.3f, HAT = 0.85f, GARMENT = 0.45f, DYE = 0.5f;

static const float USUAL_KG = 70, USUAL_HEALTH = 100;
static const float HEALTH_POWER = 0.7f; // of the mass, as over the roster
static const float TELLING_HARM = 50;   // that it must do in its audition

static const uint32_t SKINS[] = {0xf0c4a0, 0xe8b48a, 0xd19a6a, 0xa8703f, 0x74492a, 0xf0a890};
static const uint32_t BRIGHTS[] = {0x8fcf6a, 0x7fb8e8, 0xc39be8, 0xf29ac1, 0xf7d154,
                                   0xf28f4b, 0x5fd0c0, 0xe9e6f2, 0x8a8f9c};

static const char AUDITION[] = "solver: crowd\n"
                               "teams:\n"
                               "- units: [{unit: {}, at: [-8, 0]}]\n"
                               "- units: [{unit: {}, at: [8, 0], order: idle}]\n";

typedef struct Maker {
    RandomStock stock;
    UnitDef unit;
    Rng rng;
    Arena *arena;
} Maker;

static bool chance(Maker *maker, float odds) {
    return rng_range(&maker->rng, 0, 1) < odds;
}

// So that the file reads as if it had been typed.
static float in_steps(float value, float step) {
    return roundf(value / step) / roundf(1 / step);
}

static float any_number(Maker *maker, float low, float high) {
    return in_steps(rng_range(&maker->rng, low, high), 0.1f);
}

static Vec3 any_color(Maker *maker, const uint32_t *colors, int count) {
    uint32_t hex = colors[rng_below(&maker->rng, count)];
    return RGB(hex);
}

static bool has_hands(const UnitDef *unit) {
    return unit->skeleton.def->hands[SIDE_RIGHT] >= 0;
}

static bool shoots(const UnitDef *unit) {
    return unit->weapon.def && unit->weapon.def->shot;
}

// Whether two pieces of armour of one kind would lie on each other, as two helmets would.
static bool doubles_up(const UnitDef *unit, const ArmorDef *armor) {
    for (int i = 0; i < unit->armor.count; i++) {
        const ArmorDef *worn = unit->armor.items[i].def;
        if (worn->kind == armor->kind &&
            armor_parts(worn, unit->skeleton.def) & armor_parts(armor, unit->skeleton.def))
            return true;
    }
    return false;
}

static bool is_wanted(const UnitDef *unit, const PresetOffer *offer) {
    const UnitPreset *preset = offer->preset;
    if (!preset->def || offer->lock || offer->worn) return false;
    if (preset->slot == PRESET_ARMOR) return !doubles_up(unit, preset->def);
    if (preset->slot != PRESET_WEAPON) return true;
    return !has_hands(unit) || !((const WeaponDef *)preset->def)->mount;
}

// Puts on any of the presets that fit, if there is one.
static void take_any(Maker *maker, PresetSlot slot) {
    Arena scratch = {0};
    Offers offers =
        presets_offer(maker->stock.presets, slot, &maker->unit, maker->stock.locks, &scratch);
    int count = 0;
    for (int i = 0; i < offers.count; i++)
        if (is_wanted(&maker->unit, &offers.items[i])) offers.items[count++] = offers.items[i];
    if (count)
        presets_apply(maker->stock.presets, offers.items[rng_below(&maker->rng, count)].preset,
                      &maker->unit, maker->arena);
    arena_free(&scratch);
}

static void choose_body(Maker *maker) {
    UnitDef *unit = &maker->unit;
    if (chance(maker, ODD_BODY)) take_any(maker, PRESET_BODY);
    if (unit->crew.count) return; // which a smaller one might not carry
    float scale =
        clampf(in_steps(unit->scale * rng_range(&maker->rng, 0.8f, 1.2f), 0.05f), 0.5f, 4);
    float growth = scale / unit->scale;
    unit->mass = ceilf(unit->mass * growth * growth * growth); // NAN goes on following the scale
    unit->scale = scale;
    unit->girth =
        clampf(in_steps(unit->girth * rng_range(&maker->rng, 0.8f, 1.35f), 0.05f), 0.6f, 2);
    if (chance(maker, ODD_SKIN))
        unit->skin = any_color(maker, BRIGHTS, COUNT_OF(BRIGHTS));
    else if (unit->skeleton.def->upright && !unit->look.count)
        unit->skin = any_color(maker, SKINS, COUNT_OF(SKINS));
}

static void choose_gear(Maker *maker) {
    UnitDef *unit = &maker->unit;
    if (!unit->weapon.def || (has_hands(unit) && !chance(maker, OWN_WEAPON)))
        take_any(maker, PRESET_WEAPON);
    if (chance(maker, ODD_SHOT)) take_any(maker, PRESET_SHOT);
    if (unit->weapon.def && unit->weapon.def->second_hand == 0 && chance(maker, OFFHAND))
        take_any(maker, PRESET_OFFHAND);
    for (int worn = 0; worn < 3 && chance(maker, ARMOR); worn++)
        take_any(maker, PRESET_ARMOR);
    bool couched = unit->weapon.def && unit->weapon.def->couch > 0;
    if (couched || chance(maker, MOUNT)) take_any(maker, PRESET_MOUNT);
    if (couched) unit->tactic = TACTIC_CHARGE;
    if (shoots(unit)) unit->tactic = chance(maker, SKIRMISH) ? TACTIC_SKIRMISH : TACTIC_CLOSE;
    if (!chance(maker, POWER)) return;
    take_any(maker, PRESET_POWER);
    if (chance(maker, SECOND_POWER)) take_any(maker, PRESET_POWER);
}

static void choose_numbers(Maker *maker) {
    UnitDef *unit = &maker->unit;
    float heft =
        isnan(unit->mass) ? unit->scale * unit->scale * unit->scale : unit->mass / USUAL_KG;
    float health = USUAL_HEALTH * maths_powf(heft, HEALTH_POWER) * (shoots(unit) ? 0.75f : 1);
    unit->health = 5 * ceilf(health * rng_range(&maker->rng, 0.7f, 1.4f) / 5);
    unit->speed = minf(any_number(maker, 0.75f * unit->speed, 1.4f * unit->speed), 8);
    unit->traits.strength = any_number(maker, 1.5f, 2.2f) + (heft > 2 ? 1.0f : 0);
    unit->traits.melee = any_number(maker, 2, 4);
    unit->traits.dodge = any_number(maker, 0, 3);
    unit->role = heft > 4                                       ? UNIT_SPECTACLE
                 : shoots(unit)                                 ? UNIT_RANGED
                 : unit->abilities.count > 0 || unit->mount.def ? UNIT_SPECIALIST
                 : heft < 0.6f                                  ? UNIT_SWARM
                                                                : UNIT_LINE;
    unit->cost = (int)cost_rounded(price_guess(unit));
}

// Only plain colours are dyed, so that what shows its team stays.
static void dye(Maker *maker, const GarmentDef *garment) {
    const Catalog *catalog = maker->stock.catalog;
    Outfit outfit = wardrobe_outfit(catalog, &maker->unit, maker->arena);
    const Worn *worn = wardrobe_find(outfit, garment->info.id, WORN_LOOK);
    Shade shades[WORN_MOST_COLORS];
    if (!worn || !wardrobe_shades(worn, shades) || shades[0].paint != PAINT_PLAIN) return;
    Shade shade = {PAINT_PLAIN, any_color(maker, BRIGHTS, COUNT_OF(BRIGHTS))};
    wardrobe_replace(catalog, &maker->unit, worn, wardrobe_dyed(worn, 0, shade, maker->arena),
                     maker->arena);
}

// Whether the body came with something there, or armour shows there.
static bool is_covered(Outfit outfit, GarmentSlot slot) {
    for (int i = 0; i < outfit.count; i++)
        if (outfit.items[i].slot == slot) return true;
    return false;
}

static void dress(Maker *maker) {
    const Catalog *catalog = maker->stock.catalog;
    Outfit outfit = wardrobe_outfit(catalog, &maker->unit, maker->arena);
    for (GarmentSlot slot = 0; slot < GARMENT_SLOT_COUNT; slot++) {
        if (is_covered(outfit, slot) || !chance(maker, slot == GARMENT_HAT ? HAT : GARMENT))
            continue;
        Garments offers = wardrobe_offers(catalog, &maker->unit, slot, maker->arena);
        if (!offers.count) continue;
        const GarmentDef *garment = offers.items[rng_below(&maker->rng, offers.count)];
        if (wardrobe_wear(catalog, &maker->unit, garment, maker->arena) && chance(maker, DYE))
            dye(maker, garment);
    }
}

// Without a field to try it on, any unit that loads will do.
static bool hurts_a_dummy(const Maker *maker, const UnitDef *unit) {
    Errors errors = {0};
    const UnitDef *built = presets_build(maker->stock.presets, unit, &errors.arena);
    BattleDef *def =
        battle_def_parse(maker->stock.catalog, "audition", AUDITION, &errors.arena, &errors);
    bool passed = built && !def;
    if (built && def) {
        def->teams.items[0].units.items[0].unit.def = built;
        Battle *battle = battle_create(def, (BattleOptions){0});
        const Result *result = battle_result(battle);
        while (!passed && result->reason == REASON_NONE && result->ticks < AUDITION_TICKS) {
            battle_tick(battle);
            passed = result->teams[0].damage_dealt >= TELLING_HARM;
        }
        battle_destroy(battle);
    }
    errors_free(&errors);
    return passed;
}

// Parts that fit may still not work together, as a dagger and a balloon do not. Its weapon must
// serve while its powers rest, too.
static bool passes_audition(const Maker *maker) {
    UnitDef plain = maker->unit;
    plain.abilities.count = 0;
    return hurts_a_dummy(maker, &maker->unit) &&
           (!maker->unit.abilities.count || hurts_a_dummy(maker, &plain));
}

void randomise_unit(UnitDef *unit, RandomStock stock, uint64_t seed, Arena *arena) {
    UnitDef blank;
    library_defaults(catalog_library(stock.catalog), &unit_schema, &blank, arena);
    if (unit->info.id) blank.info = unit->info;
    blank.faction = unit->faction;
    Maker maker = {stock, blank, rng_make(seed, 0), arena};
    for (int tried = 0; tried < MOST_AUDITIONS; tried++) {
        maker.unit = blank;
        choose_body(&maker);
        choose_gear(&maker);
        take_any(&maker, PRESET_GAIT);
        take_any(&maker, PRESET_CHARACTER);
        take_any(&maker, PRESET_VOICE);
        choose_numbers(&maker);
        dress(&maker);
        if (passes_audition(&maker)) break;
        maker.unit = blank;
    }
    const char *name = randomise_name(&maker.unit, &maker.rng, arena);
    maker.unit.name = own_free_name(stock.catalog, &unit_schema, name, arena);
    maker.unit.about = randomise_about(&maker.unit, &maker.rng, arena);
    *unit = maker.unit;
}
