// One tick of a weapon: which of holding, swinging and shooting it does.
#include "weapons/hold.h"
#include "weapons/range.h"
#include "weapons/shoot.h"
#include "weapons/swing.h"

#define LEAST_VIGOR 0.35f // a weaker arm could not lift its weapon, let alone swing it

static void pass_time(Weapon *weapon, bool able) {
    weapon->force = weapon->point = V3_ZERO;
    weapon->guarding = false;
    if (weapon->away == 0) weapon->rest = maxf(weapon->rest - TICK_SECONDS, 0);
    weapon->jarred = maxf(weapon->jarred - TICK_SECONDS, 0);
    weapon->giving = maxf(weapon->giving - TICK_SECONDS, able ? 0 : TICK_SECONDS);
    weapon->deflector.alert = able;
    weapon->deflector.rest = maxf(weapon->deflector.rest - TICK_SECONDS, 0);
    weapon->deflector.flick = maxf(weapon->deflector.flick - TICK_SECONDS, 0);
    weapon->dragging &= able;
    if (weapon->phase == PHASE_RECOVER && weapon->rest == 0 && !weapon->dragging &&
        weapon->away == 0)
        weapon->phase = PHASE_HOLD;
    if (weapon->combo > 0 && weapon->phase == PHASE_HOLD)
        weapon->combo = maxf(weapon->combo - TICK_SECONDS, 0);
    if (!able && weapon_attacking(weapon)) swing_end(weapon);
}

static void fight_hand_to_hand(const Grip *grip, const WeaponInput *wield, WeaponOutput *wielding) {
    Weapon *weapon = grip->weapon;
    Swing *swing = &weapon->swing;
    if ((wield->parry || wield->busy) && weapon->phase == PHASE_WIND_UP) swing_end(weapon);
    if (wield->aiming || wield->attack) {
        Vec3 aim = range_mark(grip, wield->aim);
        bool couch = weapon_ready(weapon) && swing_can_couch(grip, aim);
        wielding->swung = weapon_ready(weapon) && (wield->attack || couch) && !wield->parry;
        if (wielding->swung) swing_begin(grip, aim, couch);
        // It follows a target that moves, but not a change of mind to another.
        bool same = v3_distance(aim, swing->aim) < 0.5f;
        if (weapon_attacking(weapon) && same &&
            (swing->couched || swing->time < swing->def->contact_time)) {
            swing->aim = aim;
            swing->aim_velocity = wield->aim_velocity;
        }
    }
    if (weapon_attacking(weapon) && !swing->couched) range_step_in(grip, wielding);
    if (weapon_attacking(weapon))
        swing_update(grip, wielding);
    else if (!weapon->dragging || !follow_update(grip, wielding))
        hold_update(grip, wield);
}

WeaponOutput weapon_wield(Weapon *weapon, const Ragdoll *wielder, Physics *physics,
                          const WeaponInput *wield, Shots *shots) {
    WeaponOutput wielding = {0};
    if (!weapon->def || weapon->phase == PHASE_DROPPED) return wielding;
    bool able =
        wield->vigor > 0 && (wielder->stance == STANCE_UP || wielder->stance == STANCE_RIDING);
    Grip grip = grip_read(weapon, wielder, physics, lerpf(LEAST_VIGOR, 1, minf(wield->vigor, 1)));
    pass_time(weapon, able);
    if (!able) {
        hold_slack(&grip);
        return wielding;
    }
    if (weapon_def_strikes(weapon->def))
        fight_hand_to_hand(&grip, wield, &wielding);
    else if (weapon->def->kind == WEAPON_RANGED)
        shoot_update(&grip, wield, &wielding, shots);
    else
        hold_update(&grip, wield);
    grip_second_hand(&grip);
    return wielding;
}

bool weapon_ready(const Weapon *weapon) {
    return weapon->def && (weapon->def->shot || weapon_def_strikes(weapon->def)) &&
           weapon->phase == PHASE_HOLD && weapon->rest == 0 && weapon->pending_count == 0;
}

void weapon_choose_swing(Weapon *weapon, int swing) {
    const WeaponDef *def = weapon->def;
    if (swing < def->swings.count && def->swings.items[swing].opens) weapon->turn = swing;
}

const SwingDef *weapon_swing(const Weapon *weapon) {
    if (weapon_attacking(weapon) && weapon->swing.def) return weapon->swing.def;
    return &weapon->def->swings.items[weapon->combo > 0 ? weapon->follower : weapon->turn];
}

float weapon_cooldown(const Weapon *weapon, const SwingDef *swing) {
    return (swing && !isnan(swing->cooldown) ? swing->cooldown : weapon->def->cooldown) *
           weapon->tempo;
}

float weapon_time_to_strike(const Weapon *weapon) {
    const Swing *swing = &weapon->swing;
    if (!weapon_attacking(weapon) || weapon->def->shot || swing->past) return INFINITY;
    return maxf(swing->def->contact_time - swing->time, 0) * weapon->tempo;
}

Vec3 weapon_tip(const Weapon *weapon, const Physics *physics) {
    Pose pose = physics_body(physics, weapon->bodies[weapon->body_count - 1])->pose;
    return pose_point(pose, v3_scale(weapon->def->tip, weapon->scale));
}
