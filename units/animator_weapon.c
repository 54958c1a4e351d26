// The gestures that go with a weapon: its guard, its swings and shots, and reloading it.
#include "units/animator_parts.h"

#define OVERHEAD_WITHIN DEGREES(30)
#define AMPLE_ROOM 0.85f // of its best distance
#define NO_ROOM 0.45f
#define NEARLY_DUE (4 * TICK_SECONDS)
#define RELOAD_SHARE 0.85f  // of the rest after a shot
#define FASTEST_RELOAD 2.5f // times the gesture's own pace; quicker, and it is left out
#define GUARD_WITHIN 2.0f   // m beyond its reach

static const GestureDef *move_for(const MovesDef *moves, const Weapon *weapon) {
    const SwingDef *swing = weapon->swing.def;
    if (!swing) return gesture_or(weapon->def->aim, weapon->def->strung ? moves->draw : moves->aim);
    float from = weapon->swing.from;
    if (swing->gesture.def && from == swing->from) return swing->gesture.def;
    if (weapon->def->shot) return moves->toss.def;
    if (swing->style == STYLE_THRUST) return moves->thrust.def;
    if (fabsf(from) < OVERHEAD_WITHIN) return moves->overhead.def;
    return from > 0 ? moves->forehand.def : moves->backhand.def;
}

// A lunge at one who is too near would cramp its arm.
static float restraint(const Unit *unit, const Weapon *weapon) {
    const Swing *swing = &weapon->swing;
    float room = v3_length(v3_flat(v3_sub(swing->aim, swing->start))) /
                 maxf(weapon_reach(weapon, &unit->body).best, 0.1f);
    return clampf((AMPLE_ROOM - room) / (AMPLE_ROOM - NO_ROOM), 0, 1);
}

// The gesture is stretched so that its release comes as the blow lands or the shot leaves.
static void attack(Unit *unit, const Weapon *weapon) {
    Animator *show = &unit->animator;
    const GestureDef *def = move_for(&unit->def->character.def->moves, weapon);
    if (weapon->swing.couched)
        animator_sustain(show, OCCASION_ATTACK, unit->def->character.def->moves.charge.def,
                         weapon->side == SIDE_LEFT);
    if (show->occasion > OCCASION_ATTACK || !def || weapon->swing.couched) return;
    float due = weapon->swing.def ? weapon->swing.def->contact_time : weapon->def->shot->draw;
    float time = weapon->swing.time;
    animator_begin(show, OCCASION_ATTACK, def, weapon->side == SIDE_LEFT);
    show->gesture.time = time < due ? def->release * time / due : def->release + time - due;
    if (!weapon->def->shot) show->gesture.restraint = restraint(unit, weapon);
    // A swing that is broken off has no follow-through.
    show->left = time < due - NEARLY_DUE ? 2 * TICK_SECONDS : def->seconds - show->gesture.time;
}

static void reload(Unit *unit, const Weapon *weapon) {
    Animator *show = &unit->animator;
    const MovesDef *moves = &unit->def->character.def->moves;
    const WeaponDef *arm = weapon->def;
    GestureRef usual = arm->strung         ? moves->nock
                       : weapon->swing.def ? moves->rummage
                                           : moves->reload;
    const GestureDef *def = gesture_or(arm->reload, usual);
    // What comes back to the hand needs no fetching.
    if (arm->shot->returns && (weapon->away > 0 || !weapon->lost)) return;
    if (show->occasion >= OCCASION_RELOAD || !def || show->reloaded == weapon->attacks) return;
    show->reloaded = weapon->attacks;
    float seconds = RELOAD_SHARE * weapon->rest / weapon->tempo;
    if (def->seconds > FASTEST_RELOAD * seconds) return;
    animator_begin(show, OCCASION_RELOAD, def, weapon->side == SIDE_LEFT);
    if (def->loop)
        show->left = seconds;
    else
        show->rate = maxf(def->seconds / seconds, 1 / FASTEST_RELOAD);
}

static bool guard(Unit *unit, const Weapon *weapon) {
    if (!unit->intent.aiming || v3_length(v3_flat(v3_sub(unit->intent.aim, unit->body.center))) >
                                    weapon_reach(weapon, &unit->body).most + GUARD_WITHIN)
        return false;
    if (weapon->side == SIDE_RIGHT)
        animator_sustain(&unit->animator, OCCASION_GUARD,
                         gesture_or(weapon->def->guard, unit->def->character.def->moves.guard),
                         false);
    return true;
}

bool animator_with_weapon(Unit *unit, const Weapon *weapon) {
    if (!weapon->def || weapon->phase == PHASE_DROPPED) return false;
    if (weapon->def->kind == WEAPON_SHIELD && !weapon_attacking(weapon)) return false;
    // The usual moves are for arms, so horns and engines have only those that they name.
    bool in_hand = weapon->holders[0].reach > 0;
    if (weapon_attacking(weapon)) {
        if (in_hand || (weapon->swing.def && weapon->swing.def->gesture.def)) attack(unit, weapon);
        return true;
    }
    if (!in_hand) return false;
    if (!weapon->def->shot) return guard(unit, weapon) || weapon->dragging;
    if (weapon->phase == PHASE_RECOVER) reload(unit, weapon);
    return false;
}
