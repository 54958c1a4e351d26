// Whom a weapon may hurt. Private to weapons/.
#pragma once

#include "weapons/weapon.h"

// Whether a blow from `attacker`, who may be NO_OWNER, lands on `victim` and does not pass through.
// Nobody hurts itself, its mount or its crew.
static inline bool sides_may_hurt(const WeaponRules *rules, int attacker, int victim) {
    if (attacker == NO_OWNER || rules->teams[attacker] != rules->teams[victim]) return true;
    return rules->friendly_fire && attacker != victim &&
           rules->fighter(rules->context, attacker).crew !=
               rules->fighter(rules->context, victim).crew;
}

static inline bool sides_alive(const WeaponRules *rules, int unit) {
    return rules->fighter(rules->context, unit).alive;
}

// What kind of target a thing is.
static inline HitTarget sides_target(Tag tag) {
    if (tag.owner == NO_OWNER) return TARGET_SCENERY;
    if (tag.layer == LAYER_PART) return TARGET_PART;
    if (tag.layer == LAYER_SHIELD) return TARGET_SHIELD;
    if (tag.layer == LAYER_HELD) return TARGET_WEAPON;
    return tag.layer == LAYER_SENSOR ? TARGET_DEFLECTOR : TARGET_SCENERY;
}

// A hit by a weapon on a thing, with none of its figures yet.
static inline Hit sides_hit(HitSource source, const WeaponDef *weapon, int attacker, BodyId body,
                            Tag tag) {
    HitTarget target = sides_target(tag);
    return (Hit){.source = source,
                 .target = target,
                 .attacker = attacker,
                 .victim = target == TARGET_SCENERY ? NO_OWNER : tag.owner,
                 .part = tag.part,
                 .layer = tag.layer,
                 .body = body,
                 .weapon = weapon->info.id,
                 .weapon_def = weapon,
                 .damage_def = &weapon->damage_def,
                 .multiplier = weapon->multiplier,
                 .quality = 1,
                 .precision = 1};
}

// The strike under way on a thing, or NULL.
static inline PendingHit *sides_strike(Weapon *weapon, Tag tag) {
    for (PendingHit *strike = weapon->pending; strike < weapon->pending + weapon->pending_count;
         strike++)
        if (strike->victim == tag.owner && strike->target == sides_target(tag)) return strike;
    return NULL;
}
