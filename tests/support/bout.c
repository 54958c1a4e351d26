#include "tests/support/bout.h"

static const char *or_else(const char *text, const char *fallback) {
    return text ? text : fallback;
}

Fight *bout_parse(BoutDef def) {
    Vec3 at = v3_scale(v3_from_yaw(def.bearing), def.distance);
    return fight_parse("rules: {extends: classic, %s}\n"
                       "teams:\n"
                       "- units: [{unit: {extends: swordsman, %s}, at: [0, 0], order: %s}]\n"
                       "- units:\n"
                       "  - unit: {extends: clubman, weapon: none, health: 100000, %s}\n"
                       "    at: [%.3f, %.3f]\n"
                       "    order: %s\n%s\n",
                       or_else(def.rules, ""), or_else(def.attacker, ""),
                       or_else(def.order, "attack"), or_else(def.target, ""), (double)at.x,
                       (double)at.y, or_else(def.target_order, "idle"), or_else(def.more, ""));
}

const Weapon *bout_weapon(const Fight *fight) {
    return &fight_unit(fight, 0)->weapons[SIDE_RIGHT];
}

// Returns whether any of this tick's hits was on flesh.
static bool count_hits(const Battlefield *field, Tally *tally) {
    int before = tally->hits;
    for (const Hit *hit = field->hits.items; hit != field->hits.items + field->hits.count; hit++) {
        if (hit->attacker != 0 || hit->source == SOURCE_BLAST || !hit->weapon_def ||
            hit->weapon_def != field->units.items[0].def->weapon.def)
            continue;
        assert_int_not_equal(hit->victim, 0);
        tally->sparks += hit->target == TARGET_SCENERY;
        tally->blocked += hit->target == TARGET_SHIELD || hit->target == TARGET_WEAPON;
        if (hit->target != TARGET_PART) continue;
        tally->hits++;
        tally->last = *hit;
    }
    return tally->hits > before;
}

void bout_run(Fight *fight, float seconds, Tally *tally) {
    const Physics *physics = fight->field->physics;
    float dealt = fight_unit(fight, 0)->damage_dealt;
    bool open = false; // an attack that counts has begun, and has not landed
    for (int tick = 0; (float)tick < seconds * TICKS_PER_SECOND; tick++) {
        int attacks = bout_weapon(fight)->attacks;
        Vec3 tip = weapon_tip(bout_weapon(fight), physics);
        fight_tick(fight);
        const Weapon *weapon = bout_weapon(fight);
        if (weapon->attacks > attacks) {
            tally->attacks += open;
            open = fight_unit(fight, fight->field->units.count - 1)->body.stance != STANCE_DOWN;
        }
        if (count_hits(fight->field, tally) && open) {
            tally->attacks++;
            tally->landed++;
            open = false;
        }
        tally->tip_speed =
            maxf(tally->tip_speed, v3_distance(weapon_tip(weapon, physics), tip) / TICK_SECONDS);
        tally->ticks_down += fight_unit(fight, 0)->body.stance == STANCE_DOWN;
    }
    tally->attacks +=
        open && !bout_weapon(fight)->def->shot && isinf(weapon_time_to_strike(bout_weapon(fight)));
    tally->damage += fight_unit(fight, 0)->damage_dealt - dealt;
    assert_int_equal(fight->result->recoveries, 0);
}

Tally bout_tally(BoutDef def, int seeds, float seconds) {
    Tally tally = {0};
    Fight *fight = bout_parse(def);
    for (int seed = 1; seed <= seeds; seed++)
        bout_run(fight_start(fight, seed), seconds, &tally);
    fight_end(fight);
    return tally;
}

void bout_await(Fight *fight, WeaponPhase phase) {
    for (int tick = 0; bout_weapon(fight)->phase != phase; tick++) {
        assert_at_most(tick, 15 * TICKS_PER_SECOND);
        fight_tick(fight);
    }
}

const WeaponDef *bout_weapon_def(const char *id) {
    const WeaponDef *def = catalog_find(fight_catalog(), &weapon_schema, id);
    assert_non_null(def);
    return def;
}
