#include "weapons/weapon_def.h"

#define SHORTEST_CUT 0.15f    // m from the hand to the end that leads
#define SHORTEST_POLE 1.2f    // m
#define SHIELD_STANDOFF 0.06f // m from the fist to the back of a shield

Vec3 weapon_def_grip(const WeaponDef *def) {
    float back = def->kind == WEAPON_SHIELD ? def->radius + SHIELD_STANDOFF : 0;
    return v3(-back, 0, (def->butt - def->length) / 2);
}

float weapon_def_span(const WeaponDef *def) {
    const ChainDef *chain = def->chain;
    return def->length + (chain ? chain->length + chain->head_length : 0);
}

bool weapon_def_is_pole(const WeaponDef *def) {
    return def->kind == WEAPON_MELEE && def->swings.items[0].style == STYLE_THRUST &&
           def->length >= SHORTEST_POLE;
}

float weapon_def_multiplier(const WeaponDef *def, float from_tip) {
    for (int i = 0; i < def->zones.count; i++)
        if (from_tip <= def->zones.items[i].within) return def->zones.items[i].multiplier;
    return def->multiplier;
}

static void check_zones(const WeaponDef *def, Review *review) {
    float whole = weapon_def_span(def) + def->butt;
    for (int i = 0; i < def->zones.count; i++) {
        const float *within = &def->zones.items[i].within;
        if (*within > whole)
            review_error(review, within, "%g m is longer than the weapon, which is %g m",
                         (double)*within, (double)whole);
        else if (i > 0 && *within <= def->zones.items[i - 1].within)
            review_error(review, within, "%g m must be more than the %g m of the zone before it",
                         (double)*within, (double)def->zones.items[i - 1].within);
    }
}

static void check_kind(const WeaponDef *def, Review *review) {
    if (def->kind == WEAPON_RANGED && !def->shot)
        review_error(review, &def->kind, "a ranged weapon needs a shot");
    if (def->kind != WEAPON_RANGED && def->shot)
        review_error(review, &def->kind, "only a ranged weapon can have a shot");
    if (def->kind != WEAPON_MELEE && def->chain)
        review_error(review, &def->chain, "only a melee weapon can have a chain");
    if (def->shot && def->shot->release == RELEASE_HURL && !def->mount)
        review_error(review, &def->shot->release, "an arm that hurls needs a mount");
    if (def->shot && def->shot->release == RELEASE_HURL && def->length < def->shot->speed / 20)
        review_error(review, &def->length, "an arm needs %g m to hurl at %g m/s",
                     (double)def->shot->speed / 20, (double)def->shot->speed);
    if (def->second_hand > def->length || -def->second_hand > def->butt)
        review_error(review, &def->second_hand,
                     "%g m is off the weapon, which runs from %g to %g m", (double)def->second_hand,
                     (double)-def->butt, (double)def->length);
}

static void add_default_swing(WeaponDef *def, Review *review) {
    SwingDef *swing = ARENA_NEW(review_arena(review), SwingDef, 1);
    bool thrusts = def->shot || def->mount || weapon_def_span(def) < 3 * SHORTEST_CUT;
    *swing = (SwingDef){.style = thrusts && !def->chain ? STYLE_THRUST : STYLE_CUT,
                        .from = DEGREES(35),
                        .arc = DEGREES(115),
                        .point = 0.8f,
                        .lands = NAN,
                        .peak = NAN,
                        .name = "",
                        .then = "",
                        .cooldown = NAN,
                        .multiplier = 1,
                        .link = 0.05f};
    def->swings.items = swing;
    def->swings.count = 1;
}

// Whatever its style, a shield's swing is a thrust with the face.
static void rehearse_bash(SwingDef *swing, Review *review) {
    if (swing->style == STYLE_CUT && review_given(review, &swing->style))
        review_warning(review, &swing->style,
                       "style: cut means nothing to a shield, which thrusts");
    if (swing->reversed)
        review_warning(review, &swing->reversed, "reversed means nothing to a shield");
    swing->style = STYLE_THRUST;
    swing->reversed = false;
    if (swing_def_rehearse(swing, 0, review)) return;
    review_warning(review, &swing->curve, "curve is too weak for a bash, so the usual one is used");
    swing->curve.count = 0;
    swing_def_rehearse(swing, 0, review);
}

static void rehearse_swings(WeaponDef *def, Review *review) {
    bool swung = def->kind == WEAPON_MELEE || (def->shot && def->shot->release == RELEASE_THROW);
    if (swung && def->swings.count == 0) add_default_swing(def, review);
    for (int i = 0; i < def->swings.count; i++) {
        SwingDef *swing = &def->swings.items[i];
        float span = swing->reversed ? def->butt : weapon_def_span(def);
        if (def->kind == WEAPON_SHIELD)
            rehearse_bash(swing, review);
        else if (def->chain && (swing->reversed || swing->style == STYLE_THRUST))
            review_error(review, swing, "a weapon with a chain can only cut, head first");
        else if (swing->style == STYLE_CUT && span < SHORTEST_CUT)
            review_error(review, swing, "a cut needs a %s of %g m or more",
                         swing->reversed ? "butt" : "length", (double)SHORTEST_CUT);
        else if (!swing_def_rehearse(swing, span, review))
            review_error(review, &swing->curve,
                         "is too weak to bring the weapon to its target: raise or widen its peak");
    }
}

static void lay_out(WeaponDef *def) {
    Vec3 grip = weapon_def_grip(def);
    def->body_count = def->chain ? def->chain->links + 2 : 1;
    def->heel = def->chain ? v3(0, 0, -def->chain->head_length / 2) : grip;
    def->tip =
        def->chain ? v3(0, 0, def->chain->head_length / 2) : v3_mad(grip, V3_UP, def->length);
    def->nocks[0] = v3_add(grip, v3(-WEAPON_BOW_BRACE, 0, def->length));
    def->nocks[1] = v3_add(grip, v3(-WEAPON_BOW_BRACE, 0, -def->butt));
}

// A weapon that says nothing of its hold is held as others of its kind are.
static void choose_hold(WeaponDef *def, Review *review) {
    if (review_given(review, &def->hold.turn)) return;
    bool pointed =
        def->shot ? !def->strung : def->swings.count && def->swings.items[0].style == STYLE_THRUST;
    if (def->kind == WEAPON_SHIELD || def->strung) def->hold.turn = V3_ZERO;
    if (pointed && def->kind != WEAPON_SHIELD) def->hold.turn = v3(0, PI / 2, 0);
    def->hold.rotation = quat_from_euler(def->hold.turn);
}

static void finish_weapon(void *memory, Review *review) {
    WeaponDef *def = memory;
    if (!def->name[0] && def->info.id) def->name = def->info.id;
    if (def->shot && !review_given(review, &def->kind)) def->kind = WEAPON_RANGED;
    if (isnan(def->look_length)) def->look_length = def->length;
    check_kind(def, review);
    check_zones(def, review);
    rehearse_swings(def, review);
    weapon_def_link_swings(def, review);
    weapon_def_review_unused(def, review);
    choose_hold(def, review);
    lay_out(def);
    weapon_def_dress(def, review);
    REVIEW_UNUSED(
        review, {!def->shot, "sounds.shot", "without a shot"},
        {!def->shot || !def->shot->blast, "sounds.blast", "without a shot that explodes"});
}

static void finish_hold(void *memory, Review *review) {
    (void)review;
    HoldDef *hold = memory;
    hold->rotation = quat_from_euler(hold->turn);
}

static const Field hold_fields[] = {
    {FIELD(HoldDef, at, VEC3), .fallback = "[0.4, -0.1, -0.25]", .min = -1, .max = 1, .unit = "m",
     .help = "The hand's place from the right shoulder: forward, left, up."},
    {FIELD(HoldDef, turn, ANGLES), .telling = true, .fallback = "[0, 15, 0]", .min = -180,
     .max = 180, .unit = "degrees",
     .help = "Turns about x, y and z: [0, 0, 0] points up, [0, 90, 0] forward."},
};
static const Schema hold_schema = {SCHEMA(HoldDef, hold_fields), .name = "hold",
                                   .help = "Where a weapon wants to be. The left hand mirrors it.",
                                   .finish = finish_hold};

static const Field zone_fields[] = {
    {FIELD(ZoneDef, within, FLOAT), .required = true, .min = 0.01, .max = 10, .unit = "m",
     .help = "How far it runs from the end that leads."},
    {FIELD(ZoneDef, multiplier, FLOAT), .required = true, .min = 0, .max = 100,
     .help = "Multiplies the damage of a hit there."},
};
static const Schema zone_schema = {SCHEMA(ZoneDef, zone_fields), .name = "zone",
                                   .help = "A stretch of a weapon with a multiplier of its own."};

static const Field launch_fields[] = {
    {FIELD(LaunchDef, angle, ANGLE), .fallback = "40", .min = -90, .max = 180, .unit = "degrees",
     .help = "0 is away from the attacker, 90 straight up."},
    {FIELD(LaunchDef, knockback, FLOAT), .required = true, .min = 0, .max = 100,
     .help = "The launch of an unharmed unit."},
    {FIELD(LaunchDef, growth, FLOAT), .fallback = "1.1", .min = 1, .max = 3,
     .help = "Multiplies the launch for each 10 damage taken."},
    {FIELD(LaunchDef, hitstun, FLOAT), .fallback = "1", .min = 0, .max = 10,
     .help = "Multiplies the time for which the victim is stunned."},
};
const Schema launch_schema = {SCHEMA(LaunchDef, launch_fields), .name = "launch",
                              .help = "How a hit sends its victim flying."};

static const Field chain_fields[] = {
    {FIELD(ChainDef, links, INT), .fallback = "2", .min = 1, .max = WEAPON_MAX_BODIES - 2,
     .help = "Bodies between the handle and the head."},
    {FIELD(ChainDef, length, FLOAT), .fallback = "0.5", .min = 0.1, .max = 1.5, .unit = "m",
     .help = "From the handle to the head."},
    {FIELD(ChainDef, head_mass, FLOAT), .fallback = "2", .min = 0.3, .max = 6, .unit = "kg",
     .help = "Of the head, which is what strikes."},
    {FIELD(ChainDef, head_length, FLOAT), .min = 0, .max = 1, .unit = "m",
     .help = "0 makes the head a ball."},
    {FIELD(ChainDef, head_radius, FLOAT), .fallback = "0.1", .min = 0.01, .max = 0.4, .unit = "m",
     .help = "Of the head."},
    {FIELD(ChainDef, whirl, FLOAT), .fallback = "2.6", .min = 0, .max = 8, .unit = "m/s",
     .help = "How fast the head is swung round while it is on guard."},
};
static const Schema chain_schema = {SCHEMA(ChainDef, chain_fields), .name = "chain",
                                    .help = "Links and a head that hang from a handle."};

static const Field mount_fields[] = {
    {FIELD(AttachmentDef, part, NAME), .fallback = "torso",
     .help = "The part that carries it; the torso in a skeleton with no such part."},
    {FIELD(AttachmentDef, at, VEC3), .min = -10, .max = 10, .unit = "m",
     .help = "Its pivot, from the part's centre."},
};
static const Schema mount_schema = {SCHEMA(AttachmentDef, mount_fields), .name = "mounting",
                                    .help = "Fixes a weapon to the body in place of a hand."};

static const Field deflect_fields[] = {
    {FIELD(DeflectDef, radius, FLOAT), .fallback = "1.1", .min = 0.3, .max = 5, .unit = "m",
     .help = "Of the sphere, at scale 1."},
    {FIELD(DeflectDef, cooldown, FLOAT), .fallback = "0.35", .min = 0, .max = 30, .unit = "s",
     .help = "Time after one deflection in which projectiles get through."},
};
const Schema deflect_schema = {SCHEMA(DeflectDef, deflect_fields), .name = "deflection",
                               .help = "A sphere round a unit that turns small projectiles aside."};

#define BITE(member, kind)                                                                         \
    .name = #member, .offset = offsetof(WeaponDef, damage_def.member), .type = FIELD_##kind

static const char *const kinds[] = {"melee", "ranged", "shield", NULL};

static const Field weapon_fields[] = {
    {FIELD(WeaponDef, name, TEXT), .help = "What players see; by default, the id."},
    {FIELD(WeaponDef, kind, ENUM), .choices = kinds, .help = "A weapon with a shot is ranged."},
    {FIELD(WeaponDef, mass, FLOAT), .fallback = "2.5", .min = 0.3, .max = 500, .unit = "kg",
     .help = "Without a chain and its head."},
    {FIELD(WeaponDef, length, FLOAT), .fallback = "0.9", .min = 0.05, .max = 6, .unit = "m",
     .help = "From the hand to the tip."},
    {FIELD(WeaponDef, butt, FLOAT), .fallback = "0.1", .min = 0, .max = 3, .unit = "m",
     .help = "From the hand back to the other end."},
    {FIELD(WeaponDef, radius, FLOAT), .fallback = "0.02", .min = 0.01, .max = 1, .unit = "m",
     .help = "Of the capsule that strikes; half a shield's thickness."},
    {FIELD(WeaponDef, width, FLOAT), .fallback = "0.6", .min = 0.1, .max = 3, .unit = "m",
     .help = "Of a shield."},
    {FIELD(WeaponDef, second_hand, FLOAT), .min = -0.6, .max = 0.6, .unit = "m",
     .help = "Where a free second hand holds it, along it from the first; 0 for one hand."},
    {FIELD(WeaponDef, cover, FLOAT), .min = 0, .max = 5,
     .help = "A shield's term in the skill check: 1 to 2 small, 2 to 4 normal, 5 a pavise."},
    {FIELD(WeaponDef, edged, BOOL),
     .help = "Its cuts go through their victims, and lose quality when they land flat."},
    {FIELD(WeaponDef, natural, BOOL), .help = "It is part of the body, and is never dropped."},
    {FIELD(WeaponDef, multiplier, FLOAT), .fallback = "1", .min = 0, .max = 100,
     .help = "Multiplies the damage of a projectile, or of a hit outside every zone."},
    {FIELD(WeaponDef, hardness, FLOAT), .fallback = "auto", .min = 0.01, .max = 100,
     .help = "How many times shorter its time in contact is than the solver's, which multiplies "
             "its force. By default its own mass sets its force, whatever is behind it."},
    {FIELD(WeaponDef, zones, BLOCK), .schema = &zone_schema, .most = 8,
     .help = "Stretches with their own multipliers, from the tip down."},
    {BITE(penetration, FLOAT), .fallback = "1", .min = 0.01, .max = 10,
     .help = "Against armour: club 0.1, mace 0.5, sword 1, spear 2, bodkin 4."},
    {BITE(accuracy, FLOAT), .fallback = "1", .min = 0.1, .max = 5,
     .help = "Its term in the skill check: knife 2, long hammer 0.5."},
    {BITE(balance, FLOAT), .fallback = "0.2", .min = 0, .max = 1,
     .help = "Where its weight is, for a blow's energy: 0 in the grip, 1 in the head."},
    {BITE(precise, BOOL), .help = "It may try for the gaps in armour."},
    {BITE(launch, OPTIONAL), .schema = &launch_schema, .help = "Sends its victims flying."},
    {FIELD(WeaponDef, hold, BLOCK), .schema = &hold_schema, .help = "Its guard."},
    {FIELD(WeaponDef, carry, OPTIONAL), .schema = &hold_schema,
     .help = "Its hold while no enemy is near."},
    {FIELD(WeaponDef, swings, BLOCK), .schema = &swing_schema, .most = 8,
     .help = "Its attacks, used in turn. By default one cut, or a thrust if it is short. A shield "
             "bashes with them."},
    {FIELD(WeaponDef, guard, REF), .schema = &gesture_schema,
     .help = "The gesture between blows; by default the character's."},
    {FIELD(WeaponDef, aim, REF), .schema = &gesture_schema,
     .help = "The gesture while it is drawn or aimed, likewise."},
    {FIELD(WeaponDef, reload, REF), .schema = &gesture_schema,
     .help = "The gesture after a shot, fitted into the cooldown, likewise."},
    {FIELD(WeaponDef, cooldown, FLOAT), .fallback = "0.6", .min = 0, .max = 60, .unit = "s",
     .help = "Rest after an attack."},
    {FIELD(WeaponDef, couch, FLOAT), .min = 0, .max = 30, .unit = "m/s",
     .help = "From this speed of charge it strikes without a swing; 0 is never."},
    {FIELD(WeaponDef, chain, OPTIONAL), .schema = &chain_schema, .help = "Makes it a flail."},
    {FIELD(WeaponDef, mount, OPTIONAL), .schema = &mount_schema,
     .help = "Fixes it to a part of the body."},
    {FIELD(WeaponDef, shot, OPTIONAL), .schema = &shot_schema, .help = "What it shoots."},
    {FIELD(WeaponDef, strung, BOOL),
     .help = "It is a bow: held upright, and drawn by the other hand."},
    {FIELD(WeaponDef, abilities, BLOCK), .schema = &ability_schema, .most = MAX_ABILITIES,
     .help = "Its wielder has these; `hit` and `shot_lands` then mean this weapon's"},
    {.name = "look",
     .offset = offsetof(WeaponDef, pieces),
     .type = FIELD_BLOCK,
     .schema = &piece_schema,
     .most = LOOK_MAX_PIECES,
     .help = "Its pieces, from the hand, with +z to the tip and +x out of the edge. With a chain, "
             "a piece may be `on` each `link` or the `head`, from that body's centre."},
    {FIELD(WeaponDef, look_length, FLOAT), .fallback = "auto", .min = 0.05, .max = 6, .unit = "m",
     .help = "The length that the pieces were drawn for; they stretch to any other."},
    {FIELD(WeaponDef, sounds, BLOCK), .inert = true, .schema = &weapon_sounds_schema,
     .help = "Its own sounds."},
};

const Schema weapon_schema = {SCHEMA(WeaponDef, weapon_fields), .name = "weapon",
                              .help = "Something to strike, shoot or block with.",
                              .folder = "weapons", .finish = finish_weapon};
