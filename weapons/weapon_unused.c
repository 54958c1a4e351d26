// Warns of the keys that have no effect in a weapon such as this one.
#include "weapons/weapon_def.h"

static void review_shot(ShotDef *shot, Review *review) {
    float usual_linger = strtof(schema_field(&shot_schema, "linger")->fallback, NULL);
    bool ball = shot->radius > 0, volley = shot->count > 1;
    REVIEW_UNUSED(
        review, {!volley, "shot.scatter shot.fan shot.interval", "without a count above 1"},
        {volley && shot->release == RELEASE_HURL, "shot.interval", "to an arm that hurls"},
        {shot->release == RELEASE_THROW, "shot.draw aim", "to a throw, which is a swing"},
        {shot->release != RELEASE_THROW, "swings", "to a shot that is not thrown"},
        {shot->bounce == 0, "shot.rebound", "without a bounce"},
        {!shot->returns, "shot.curve", "to a shot that does not return"},
        {shot->returns, "shot.gravity", "to a shot that returns"},
        {shot->returns && ball, "shot.bowls", "to a shot that returns"},
        {ball, "shot.width shot.linger", "to a shot with a radius"},
        {ball && shot->sticks, "shot.sticks", "to a shot with a radius"},
        {!ball, "shot.bowls shot.fuse hardness", "to a shot without a radius"},
        {ball && !shot->blast, "shot.fuse", "without a blast"},
        {!ball && !shot->sticks && shot->linger != usual_linger, "shot.linger",
         "to a shot that does not stick"},
        {shot->spin == 0, "shot.spin_axis", "without a spin"},
        {shot->blast && shot->blast->speed == 0, "shot.blast.multiplier",
         "to a blast with no speed"});
    // One that was inherited would be written out on saving, and warned of when that file opens.
    if (!shot->sticks) shot->linger = usual_linger;
}

static void review_swing(const WeaponDef *def, const SwingDef *swing, Review *review) {
    bool thrust = swing->style == STYLE_THRUST, thrown = def->shot;
    const char *const to_thrust = def->kind == WEAPON_SHIELD ? "to a shield's bash" : "to a thrust";
    const struct {
        bool when;
        const void *member;
        const char *key, *where;
    } rows[] = {{thrust, &swing->from, "from", to_thrust},
                {thrust, &swing->arc, "arc", to_thrust},
                {thrust, &swing->point, "point", to_thrust},
                {thrown && swing->own_peak, &swing->peak, "peak", "to a throw"},
                {thrown, &swing->multiplier, "multiplier", "to a throw"},
                {thrown, &swing->launch, "launch", "to a throw"},
                {thrown, &swing->then, "then", "to a throw"},
                {thrown, &swing->link, "link", "to a throw"},
                {!thrown && swing->follower < 0, &swing->link, "link", "without a `then`"},
                {swing->no_launch && !def->damage_def.launch && !thrown, &swing->launch,
                 "launch: none", "on a weapon without a launch"}};
    for (int i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].when && review_given(review, rows[i].member))
            review_warning(review, rows[i].member, "%s means nothing %s", rows[i].key,
                           rows[i].where);
}

static void review_swings(const WeaponDef *def, Review *review) {
    const SwingDef *swings = def->swings.items;
    unsigned reached = 0;
    bool own_cooldowns = def->swings.count > 0;
    for (int i = 0; i < def->swings.count; i++) {
        review_swing(def, &swings[i], review);
        own_cooldowns &= !isnan(swings[i].cooldown);
        for (int at = i; swings[i].opens && at >= 0 && !(reached >> at & 1);
             at = swings[at].follower)
            reached |= 1u << at;
    }
    for (int i = 0; i < def->swings.count; i++)
        if (!(reached >> i & 1))
            review_warning(review, &swings[i],
                           "the swing '%s' is never made: no swing that takes a turn leads to it",
                           swings[i].name);
    REVIEW_UNUSED(review, {own_cooldowns, "cooldown", "when every swing has its own"});
}

void weapon_def_review_unused(const WeaponDef *def, Review *review) {
    bool shield = def->kind == WEAPON_SHIELD, ranged = def->kind == WEAPON_RANGED;
    REVIEW_UNUSED(review, {!shield, "width", "to what is not a shield"},
                  {shield, "edged zones guard carry", "to a shield"},
                  {shield && def->swings.count == 0,
                   "multiplier hardness penetration accuracy balance precise launch cooldown couch",
                   "to a shield without swings"},
                  {ranged, "zones balance couch guard", "to a ranged weapon"},
                  {ranged && def->pieces.count > 0, "edged", "to a ranged weapon"},
                  {!ranged, "aim reload", "without a shot"},

                  {def->mount, "natural second_hand hold.at carry.at", "to a mounted weapon"});
    if (def->shot) review_shot((ShotDef *)def->shot, review);
    if (!def->shot || def->shot->release == RELEASE_THROW) review_swings(def, review);
}
