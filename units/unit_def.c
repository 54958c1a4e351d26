#include "units/unit_def.h"

enum { MAX_CREW = 4, MOST_BURDEN = 3 }; // times its own mass that a unit can carry

static const char *const roles[] = {"line",      "swarm",   "ranged", "specialist",
                                    "spectacle", "support", "extra",  NULL};
static const char *const tactics[] = {"close", "charge", "skirmish", NULL};

static const Field fields[] = {
    {FIELD(UnitDef, name, TEXT), .help = "The name on its card; by default its id"},
    {FIELD(UnitDef, faction, TEXT), .fallback = "Misfits",
     .help = "Its tab in the game; a new name makes a new faction"},
    {FIELD(UnitDef, about, TEXT), .help = "A line for its card"},
    {FIELD(UnitDef, role, ENUM), .inert = true, .choices = roles,
     .help = "Its place in its faction. An extra is a mount, crew or summons, and has no card"},
    {FIELD(UnitDef, tactic, ENUM), .choices = tactics,
     .help = "Whether it stops to fight, charges through and turns, or backs off as it shoots"},
    {FIELD(UnitDef, cost, INT), .inert = true, .fallback = "100", .min = 1, .max = 1e6,
     .help = "Its price in a budget, with its mount and crew"},
    {FIELD(UnitDef, health, FLOAT), .fallback = "100", .min = 1, .max = 1e6,
     .help = "The damage that kills it"},
    {FIELD(UnitDef, mass, FLOAT), .fallback = "auto", .min = 1, .max = 2e4, .unit = "kg",
     .help = "Without its gear; by default 70 kg times the cube of its scale"},
    {FIELD(UnitDef, scale, FLOAT), .fallback = "1", .min = 0.5, .max = 4,
     .help = "Its size against its skeleton's"},
    {FIELD(UnitDef, speed, FLOAT), .fallback = "2.5", .min = 0, .max = 12, .unit = "m/s",
     .help = "How fast it tries to go"},
    {FIELD(UnitDef, skeleton, REF), .fallback = "human", .schema = &skeleton_schema,
     .help = "Its body"},
    {FIELD(UnitDef, gait, REF), .fallback = "walk", .schema = &gait_schema, .help = "How it walks"},
    {FIELD(UnitDef, character, REF), .fallback = "plain", .schema = &character_schema,
     .help = "The gestures that it makes"},
    {FIELD(UnitDef, weapon, REF), .schema = &weapon_schema, .help = "In its right hand"},
    {FIELD(UnitDef, offhand, REF), .schema = &weapon_schema,
     .help = "A shield or a second weapon, in its left hand"},
    {FIELD(UnitDef, armor, REF), .schema = &armor_schema, .most = UNIT_MAX_ARMOR,
     .help = "What it wears, outermost first"},
    {FIELD(UnitDef, traits, BLOCK), .schema = &traits_schema, .help = "Skills and constitution"},
    {FIELD(UnitDef, deflect, OPTIONAL), .schema = &deflect_schema,
     .help = "Lets it turn small projectiles aside with its weapon"},
    {FIELD(UnitDef, abilities, BLOCK), .schema = &ability_schema, .most = MAX_ABILITIES,
     .help = "What else it can do"},
    {TAGS_FIELD(UnitDef, tags), .help = "Words that abilities may ask for, such as undead"},
    {TAGS_FIELD(UnitDef, immune), .help = "Effects, and tags of statuses, that do nothing to it"},
    {FIELD(UnitDef, mount, REF), .schema = &unit_schema,
     .help = "The unit that it rides and steers"},
    {FIELD(UnitDef, crew, REF), .schema = &unit_schema, .most = MAX_CREW,
     .help = "The units that ride on it, one to a seat"},
    {FIELD(UnitDef, needs_crew, BOOL), .help = "It is out of the battle when all its crew are"},
    {FIELD(UnitDef, melts, BOOL),
     .help = "It leaves no corpse: its body is gone once its abilities have answered its death"},
    {FIELD(UnitDef, skin, COLOR), .fallback = "'#e8b48a'", .help = "The colour of its bare parts"},
    {FIELD(UnitDef, girth, FLOAT), .inert = true, .fallback = "1", .min = 0.6, .max = 2,
     .help = "Draws its body this much stouter"},
    {FIELD(UnitDef, opacity, FLOAT), .inert = true, .fallback = "1", .min = 0, .max = 1,
     .help = "Of its body, without its gear. At 0 only its `look`, gear and eyes are drawn"},
    {FIELD(UnitDef, glow, FLOAT), .inert = true, .min = 0, .max = 1,
     .help = "How much its body shines in the colour of its skin, with a halo"},
    {FIELD(UnitDef, eyes, BOOL), .inert = true, .fallback = "true",
     .help = "Whether its head is given eyes and a mouth"},
    {FIELD(UnitDef, look, BLOCK), .schema = &piece_schema, .most = UNIT_MAX_PIECES,
     .help = "Its hat and other gear"},
    {FIELD(UnitDef, voice, BLOCK), .inert = true, .schema = &voice_schema,
     .help = "How it cries out"},
};

static void check_weapon(const UnitDef *def, const void *member, const WeaponDef *weapon, Side side,
                         Review *review) {
    const SkeletonDef *skeleton = def->skeleton.def;
    if (!weapon) return;
    if (weapon->mount && skeleton_find(skeleton, weapon->mount->part) < 0)
        review_error(review, member, "%s is mounted on '%s', and the skeleton %s has no such part",
                     weapon->info.id, weapon->mount->part, skeleton->info.id);
    else if (!weapon->mount && skeleton->hands[side] < 0)
        review_error(review, member, "the skeleton %s has no hand to hold %s", skeleton->info.id,
                     weapon->info.id);
}

static void check_armor(const UnitDef *def, Review *review) {
    for (const ArmorRef *worn = def->armor.items; worn < def->armor.items + def->armor.count;
         worn++) {
        const char *part = worn->def ? armor_misfit(worn->def, def->skeleton.def) : NULL;
        if (!worn->def) review_error(review, worn, "must name a piece of armour");
        if (part)
            review_error(review, worn, "%s covers '%s', and the skeleton %s has no such part",
                         worn->def->info.id, part, def->skeleton.def->info.id);
    }
}

static void check_fit(const UnitDef *def, const void *member, const char *part, Review *review) {
    if (part)
        review_error(review, member, "a gesture moves '%s', and the skeleton %s has no such part",
                     part, def->skeleton.def->info.id);
}

static void check_weapon_fit(const UnitDef *def, const void *member, const WeaponDef *weapon,
                             Review *review) {
    if (!weapon) return;
    const GestureRef own[] = {weapon->guard, weapon->aim, weapon->reload};
    for (int i = 0; i < COUNT_OF(own) + weapon->swings.count; i++) {
        GestureRef gesture =
            i < COUNT_OF(own) ? own[i] : weapon->swings.items[i - COUNT_OF(own)].gesture;
        check_fit(def, member, gesture_misfit(gesture.def, def->skeleton.def), review);
    }
}

static void check_manners(const UnitDef *def, Review *review) {
    const SkeletonDef *skeleton = def->skeleton.def;
    if (!def->gait.def)
        review_error(review, &def->gait, "a unit needs a gait");
    else
        check_fit(def, &def->gait, gesture_misfit(def->gait.def->carriage.def, skeleton), review);
    if (!def->character.def)
        review_error(review, &def->character, "a unit needs a character");
    else
        check_fit(def, &def->character, character_misfit(def->character.def, skeleton), review);
    for (const AbilityDef *ability = def->abilities.items;
         ability < def->abilities.items + def->abilities.count; ability++)
        check_fit(def, &ability->gesture, gesture_misfit(ability->gesture.def, skeleton), review);
    check_weapon_fit(def, &def->weapon, def->weapon.def, review);
    check_weapon_fit(def, &def->offhand, def->offhand.def, review);
}

static bool has_company(const UnitDef *def) {
    return def->mount.def || def->crew.count > 0;
}

static void check_burden(const UnitDef *def, Review *review) {
    const UnitDef *carrier = def->mount.def ? def->mount.def : def;
    float burden = def->mount.def ? def->mass : 0;
    for (int i = 0; i < def->crew.count; i++)
        if (def->crew.items[i].def) burden += def->crew.items[i].def->mass;
    if (burden > MOST_BURDEN * carrier->mass)
        review_error(review, def->mount.def ? (const void *)&def->mount : &def->crew,
                     "%s weighs %g kg and cannot carry %g kg: the most is %d times its own mass",
                     carrier->info.id, carrier->mass, burden, MOST_BURDEN);
}

static void check_company(const UnitDef *def, Review *review) {
    const UnitDef *mount = def->mount.def;
    if (mount && has_company(mount))
        review_error(review, &def->mount, "%s has a mount or a crew itself", mount->info.id);
    else if (mount && mount->skeleton.def->seats.count == 0)
        review_error(review, &def->mount, "%s has no seat in its skeleton", mount->info.id);
    if (mount && def->crew.count > 0)
        review_error(review, &def->crew, "a rider cannot carry a crew");
    if (def->crew.count > def->skeleton.def->seats.count)
        review_error(review, &def->crew, "%d are more than the %d seats of the skeleton %s",
                     def->crew.count, def->skeleton.def->seats.count, def->skeleton.def->info.id);
    for (const UnitRef *hand = def->crew.items; hand < def->crew.items + def->crew.count; hand++)
        if (!hand->def || has_company(hand->def))
            review_error(review, hand, "must be a unit with no mount or crew of its own");
    if (def->needs_crew && def->crew.count == 0)
        review_error(review, &def->needs_crew, "it has no crew");
}

static bool holds(const UnitDef *def, WeaponKind kind) {
    return (def->weapon.def && def->weapon.def->kind == kind) ||
           (def->offhand.def && def->offhand.def->kind == kind);
}

static void check_unused(const UnitDef *def, Review *review) {
    review_fresh_link(review, &def->character, schema_field(&unit_schema, "character")->fallback);
    REVIEW_UNUSED(review, {def->opacity == 0, "glow", "at opacity 0"});
    if (def->tactic == TACTIC_SKIRMISH && !holds(def, WEAPON_RANGED))
        review_warning(review, &def->tactic,
                       "tactic: skirmish means nothing without a ranged weapon");
    for (const ArmorRef *worn = def->armor.items; worn < def->armor.items + def->armor.count;
         worn++)
        if (worn->def && !holds(def, WEAPON_SHIELD) &&
            armor_parts(worn->def, def->skeleton.def) == 1u << ARMOR_SHIELD)
            review_warning(review, worn,
                           "armor: %s protects nothing, since the unit holds no shield",
                           worn->def->info.id);
}

static void finish(void *memory, Review *review) {
    UnitDef *def = memory;
    if (!def->name[0]) def->name = def->info.id;
    if (isnan(def->mass)) def->mass = 70 * def->scale * def->scale * def->scale;
    if (!def->skeleton.def) {
        review_error(review, &def->skeleton, "a unit needs a skeleton");
        return;
    }
    check_manners(def, review);
    ability_check_user(def, review);
    check_weapon(def, &def->weapon, def->weapon.def, SIDE_RIGHT, review);
    check_weapon(def, &def->offhand, def->offhand.def, SIDE_LEFT, review);
    check_company(def, review);
    check_burden(def, review);
    check_armor(def, review);
    check_unused(def, review);
    if (def->deflect && !def->weapon.def)
        review_error(review, &def->deflect, "it has no weapon to deflect with");
    for (int i = 0; i < def->look.count; i++) {
        const Piece *piece = &def->look.items[i];
        if (piece->on[0] && skeleton_find(def->skeleton.def, piece->on) < 0)
            review_error(review, &piece->on, "the skeleton %s has no part '%s'",
                         def->skeleton.def->info.id, piece->on);
    }
}

const Schema unit_schema = {SCHEMA(UnitDef, fields), .name = "unit", .folder = "units",
                            .help = "A fighter, a beast or an engine.", .finish = finish};

float unit_def_radius(const UnitDef *def) {
    float own = def->skeleton.def->radius * def->scale;
    return def->mount.def ? maxf(own, unit_def_radius(def->mount.def)) : own;
}

int unit_def_head_count(const UnitDef *def) {
    return 1 + (def->mount.def != NULL) + def->crew.count;
}
