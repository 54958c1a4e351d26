#include "units/perform.h"

#include "units/act.h"

#define OVERHEAD_WITHIN DEGREES(30)
#define AMPLE_ROOM 0.85f // of its best distance: any nearer, and a lunge would cramp its arm
#define NO_ROOM 0.45f
#define CLUTCH_PAIN 0.55f   // of the worst
#define RELOAD_SHARE 0.85f  // of the rest after a shot
#define FASTEST_RELOAD 2.5f // times the gesture's own pace; quicker, and it is left out
#define SHORTEST_WAIT 3.0f  // s between fidgets
#define LONGEST_WAIT 9.0f   // s
#define LONGEST_PAUSE 0.5f  // s before a cheer
#define LOOP_SECONDS 2.5f   // for which a cheer or a fidget that loops goes on
#define PACE_VARIETY 0.15f  // of those
#define GUARD_WITHIN 2.0f   // m beyond its reach
#define WARY_WITHIN 4.2f    // m of an enemy, where it minds its feet
#define BUSY_SPEED 0.3f     // m/s from which it has something to do
#define WIDEST_GAZE (-0.4f) // the cosine of the furthest round that it looks

static bool in_hand(const Weapon *weapon) {
    return weapon->def && weapon->phase != PHASE_DROPPED;
}

static const GestureDef *either(GestureRef first, GestureRef second) {
    return first.def ? first.def : second.def;
}

static void begin(Performance *show, Occasion occasion, const GestureDef *def, bool mirrored) {
    show->occasion = def ? occasion : OCCASION_NONE;
    show->gesture =
        (Gesture){.def = def, .urgent = occasion >= OCCASION_ATTACK, .mirrored = mirrored};
    show->rate = 1;
    show->left = def ? def->seconds : 0;
}

// Keeps up a gesture for as long as this is called, starting it if need be.
static void sustain(Performance *show, Occasion occasion, const GestureDef *def, bool mirrored) {
    if (show->occasion > occasion || !def) return;
    if (show->occasion != occasion || show->gesture.def != def)
        begin(show, occasion, def, mirrored);
    if (def->loop) show->left = 2 * TICK_SECONDS;
}

static void pick(Unit *unit, Occasion occasion, GestureChoice choice) {
    Performance *show = &unit->performance;
    if (choice.count == 0) return;
    const GestureDef *def = choice.items[rng_below(&unit->whim, choice.count)].def;
    // What it does with a weapon, it does with the hand that has it.
    bool mirrored = def && !def->armed && rng_below(&unit->whim, 2);
    begin(show, occasion, def, mirrored);
    show->rate = 1 + rng_range(&unit->whim, -PACE_VARIETY, PACE_VARIETY);
    if (def && def->loop) show->left *= ceilf(LOOP_SECONDS / def->seconds);
}

void perform_start(Unit *unit) {
    unit->performance = (Performance){.boredom = rng_range(&unit->whim, 1, LONGEST_WAIT)};
}

void perform_power(Unit *unit, const GestureDef *def, float time, float rate) {
    Performance *show = &unit->performance;
    begin(show, OCCASION_POWER, def, false);
    show->rate = rate > 0 ? rate : 1;
    show->gesture.time = time;
    show->left -= time;
}

static const GestureDef *move_for(const MovesDef *moves, const Weapon *weapon) {
    const SwingDef *swing = weapon->swing.def;
    if (!swing) return either(weapon->def->aim, weapon->def->strung ? moves->draw : moves->aim);
    if (swing->gesture.def) return swing->gesture.def;
    if (weapon->def->shot) return moves->toss.def;
    if (swing->style == STYLE_THRUST) return moves->thrust.def;
    if (fabsf(swing->from) < OVERHEAD_WITHIN) return moves->overhead.def;
    return swing->from > 0 ? moves->forehand.def : moves->backhand.def;
}

// The gesture is stretched so that its release comes as the blow lands or the shot leaves.
static void attack(Unit *unit, const Weapon *weapon) {
    Performance *show = &unit->performance;
    const GestureDef *def = move_for(&unit->def->character.def->moves, weapon);
    if (weapon->swing.couched)
        sustain(show, OCCASION_ATTACK, unit->def->character.def->moves.charge.def,
                weapon->side == SIDE_LEFT);
    if (show->occasion > OCCASION_ATTACK || !def || weapon->swing.couched) return;
    float due = weapon->swing.def ? weapon->swing.def->contact_time : weapon->def->shot->draw;
    float time = weapon->swing.time;
    begin(show, OCCASION_ATTACK, def, weapon->side == SIDE_LEFT);
    show->gesture.time = time < due ? def->release * time / due : def->release + time - due;
    if (!weapon->def->shot) {
        float room = v3_length(v3_flat(v3_sub(weapon->swing.aim, weapon->swing.start))) /
                     maxf(weapon_reach(weapon, &unit->body).best, 0.1f);
        show->gesture.restraint = clampf((AMPLE_ROOM - room) / (AMPLE_ROOM - NO_ROOM), 0, 1);
    }
    // A swing that is broken off has no follow-through.
    show->left =
        time < due - 4 * TICK_SECONDS ? 2 * TICK_SECONDS : def->seconds - show->gesture.time;
}

static void reload(Unit *unit, const Weapon *weapon) {
    Performance *show = &unit->performance;
    const MovesDef *moves = &unit->def->character.def->moves;
    const WeaponDef *arm = weapon->def;
    GestureRef usual = arm->strung         ? moves->nock
                       : weapon->swing.def ? moves->rummage
                                           : moves->reload;
    const GestureDef *def = either(arm->reload, usual);
    if (show->occasion >= OCCASION_RELOAD || !def || show->reloaded == weapon->attacks) return;
    show->reloaded = weapon->attacks;
    float seconds = RELOAD_SHARE * weapon->rest / weapon->tempo;
    if (def->seconds > FASTEST_RELOAD * seconds) return;
    begin(show, OCCASION_RELOAD, def, weapon->side == SIDE_LEFT);
    if (def->loop)
        show->left = seconds;
    else
        show->rate = maxf(def->seconds / seconds, 1 / FASTEST_RELOAD);
}

static void use_weapon(Unit *unit, const Weapon *weapon, Drive *drive) {
    if (!in_hand(weapon) || weapon->def->kind == WEAPON_SHIELD) return;
    bool attacking = weapon->phase == PHASE_WIND_UP || weapon->phase == PHASE_STRIKE;
    drive->earnest |= attacking || weapon->dragging;
    if (weapon->holders[0].reach == 0 &&
        !(attacking && weapon->swing.def && weapon->swing.def->gesture.def))
        return;
    if (attacking) {
        attack(unit, weapon);
    } else if (weapon->def->shot) {
        if (weapon->phase == PHASE_RECOVER) reload(unit, weapon);
    } else if (unit->intent.aiming &&
               v3_length(v3_flat(v3_sub(unit->intent.aim, unit->body.center))) <
                   weapon_reach(weapon, &unit->body).most + GUARD_WITHIN) {
        drive->earnest = true;
        if (weapon->side == SIDE_RIGHT)
            sustain(&unit->performance, OCCASION_GUARD,
                    either(weapon->def->guard, unit->def->character.def->moves.guard), false);
    }
}

static void serve_engine(Unit *unit) {
    const CharacterDef *character = unit->def->character.def;
    if (unit->engine == PHASE_RECOVER)
        sustain(&unit->performance, OCCASION_RELOAD, character->work.def, false);
    else if (unit->engine != PHASE_HOLD)
        sustain(&unit->performance, OCCASION_RELOAD, character->brace.def, false);
}

static void feel_blow(Unit *unit) {
    Performance *show = &unit->performance;
    const CharacterDef *character = unit->def->character.def;
    const Flinch *flinch = &unit->body.flinch;
    if (flinch->pain == 0 || show->occasion > OCCASION_HURT) return;
    bool clutching = show->occasion == OCCASION_HURT && show->gesture.def == character->clutch.def;
    if (flinch->pain < CLUTCH_PAIN && clutching) return;
    const GestureDef *def = flinch->pain < CLUTCH_PAIN
                                ? character->flinch.def
                                : either(character->clutch, character->flinch);
    bool from_left = v3_cross(v3_from_yaw(unit->body.facing), flinch->way).z < 0;
    if (def) begin(show, OCCASION_HURT, def, from_left);
}

static void pass_time(Unit *unit, const Battlefield *field, const Drive *drive) {
    Performance *show = &unit->performance;
    const CharacterDef *character = unit->def->character.def;
    bool won = field->over && field->winner == unit->team && !unit->possessed;
    bool busy = v3_length(drive->velocity) > BUSY_SPEED || unit->intent.attack ||
                unit->intent.parry || unit->possessed;
    if (busy && show->occasion == OCCASION_FIDGET) begin(show, OCCASION_NONE, NULL, false);
    if (won) show->boredom = minf(show->boredom, LONGEST_PAUSE * rng_range(&unit->whim, 0, 4));
    if (won ? show->occasion >= OCCASION_CHEER : busy || show->occasion != OCCASION_NONE) return;
    show->boredom -= TICK_SECONDS;
    if (show->boredom > 0) return;
    show->boredom = rng_range(&unit->whim, SHORTEST_WAIT, LONGEST_WAIT);
    pick(unit, won ? OCCASION_CHEER : OCCASION_FIDGET,
         won ? character->cheers : character->fidgets);
}

// Whom it is using a power on, or else fighting, or else whoever last hurt it.
static int object_of_gaze(const Unit *unit) {
    if (unit->performance.occasion == OCCASION_POWER && unit->abilities.subject != unit->id)
        return unit->abilities.subject;
    if (unit->mind.threat != NO_OWNER) return unit->mind.threat;
    if (unit->abilities.patient != NO_OWNER) return unit->abilities.patient;
    return unit->mind.target != NO_OWNER ? unit->mind.target : unit->condition.last_attacker;
}

static void gaze(Unit *unit, const Battlefield *field, Drive *drive) {
    Gesture *gesture = &unit->performance.gesture;
    int id = unit->possessed ? NO_OWNER : object_of_gaze(unit);
    const Unit *other = id == NO_OWNER || id == unit->id ? NULL : &field->units.items[id];
    gesture->aimed = other ? other->alive : unit->intent.aiming;
    if (!gesture->aimed) return;
    gesture->target =
        other ? physics_body(field->physics, other->body.parts[other->body.skeleton->head])
                    ->pose.position
              : unit->intent.aim;
    Vec3 way = v3_unit_or(v3_flat(v3_sub(gesture->target, unit->body.center)), V3_ZERO);
    drive->looking =
        v3_dot(way, v3_from_yaw(unit->body.facing)) > WIDEST_GAZE && !unit->fitness.fleeing;
    drive->look = gesture->target;
}

static bool is_close_to_enemy(const Unit *unit, const Battlefield *field) {
    if (unit->mind.target == NO_OWNER || unit->fitness.fleeing || unit->body.altitude > 0)
        return false;
    const Unit *enemy = &field->units.items[unit->mind.target];
    return enemy->alive && v3_distance(enemy->body.center, unit->body.center) < WARY_WITHIN;
}

void perform_update(Unit *unit, const Battlefield *field, Drive *drive) {
    Performance *show = &unit->performance;
    Stance stance = unit->body.stance;
    bool able = stance == STANCE_UP || stance == STANCE_RIDING;
    if (!unit->fitness.frozen) {
        float passed = show->rate * TICK_SECONDS / unit->body.build.tempo;
        show->gesture.time += passed;
        show->left -= passed;
    }
    if (show->left <= 0 || !able) begin(show, OCCASION_NONE, NULL, false);
    if (able && !unit->fitness.frozen) {
        use_weapon(unit, &unit->weapons[SIDE_RIGHT], drive);
        use_weapon(unit, &unit->weapons[SIDE_LEFT], drive);
        serve_engine(unit);
        feel_blow(unit);
        pass_time(unit, field, drive);
        gaze(unit, field, drive);
    }
    const Weapon *weapon = &unit->weapons[show->gesture.mirrored ? SIDE_LEFT : SIDE_RIGHT];
    show->gesture.armed = show->gesture.def && in_hand(weapon);
    if (show->gesture.armed) show->gesture.weapon = weapon_grip_pose(weapon, field->physics);
    // Or it would turn after a victim that it has swung behind its back.
    if (unit->abilities.grab.phase == GRAB_HOLD && !unit->possessed) {
        drive->facing = unit->body.gait.heading;
        drive->velocity = V3_ZERO;
    }
    drive->earnest |= is_close_to_enemy(unit, field);
    drive->gesture = show->gesture;
    if (show->gesture.def && show->gesture.def->rooted && !unit->possessed)
        drive->velocity = V3_ZERO;
    if (unit->fitness.fleeing) drive->gait = unit->def->character.def->fright.def;
}
