#include "units/animator_parts.h"
#include "units/harm.h"

#define CLUTCH_PAIN 0.55f  // of the worst
#define AILING_SHARE 0.66f // of its health
#define AILING_WITHIN 6.0f // m of an enemy: any further, and it has walking to do
#define SHORTEST_WAIT 3.0f // s between fidgets
#define LONGEST_WAIT 9.0f  // s
#define LONGEST_PAUSE 0.7f // s before a cheer
#define LOOP_SECONDS 2.5f  // for which a cheer or a fidget that loops goes on
#define PACE_VARIETY 0.15f // of those
#define WARY_WITHIN 4.2f   // m of an enemy, where it minds its feet
#define GRAB_TURN DEGREES(20)
#define GRAB_CROUCH 0.5f
#define BUSY_SPEED 0.3f     // m/s from which it has something to do
#define WIDEST_GAZE (-0.4f) // the cosine of the furthest round that it looks

void animator_begin(Animator *show, Occasion occasion, const GestureDef *def, bool mirrored) {
    show->occasion = def ? occasion : OCCASION_NONE;
    show->gesture =
        (Gesture){.def = def, .urgent = occasion >= OCCASION_ATTACK, .mirrored = mirrored};
    show->rate = 1;
    show->left = def ? def->seconds : 0;
}

void animator_sustain(Animator *show, Occasion occasion, const GestureDef *def, bool mirrored) {
    if (show->occasion > occasion || !def) return;
    if (show->occasion != occasion || show->gesture.def != def)
        animator_begin(show, occasion, def, mirrored);
    if (def->loop) show->left = 2 * TICK_SECONDS;
}

static void pick(Unit *unit, Occasion occasion, GestureChoice choice) {
    Animator *show = &unit->animator;
    if (choice.count == 0) return;
    const GestureDef *def = choice.items[rng_below(&unit->whim, choice.count)].def;
    // What it does with a weapon, it does with the hand that has it.
    bool mirrored = def && !def->armed && rng_below(&unit->whim, 2);
    animator_begin(show, occasion, def, mirrored);
    show->rate = 1 + rng_range(&unit->whim, -PACE_VARIETY, PACE_VARIETY);
    if (def && def->loop) show->left *= ceilf(LOOP_SECONDS / def->seconds);
}

void animator_start(Unit *unit) {
    unit->animator = (Animator){.boredom = rng_range(&unit->whim, 1, LONGEST_WAIT)};
}

void animator_power(Unit *unit, const GestureDef *def, float time, float rate) {
    Animator *show = &unit->animator;
    animator_begin(show, OCCASION_POWER, def, false);
    show->rate = rate > 0 ? rate : 1;
    show->gesture.time = time;
    show->left -= time;
}

static void serve_engine(Unit *unit) {
    const CharacterDef *character = unit->def->character.def;
    if (unit->engine == PHASE_RECOVER)
        animator_sustain(&unit->animator, OCCASION_RELOAD, character->work.def, false);
    else if (unit->engine != PHASE_HOLD)
        animator_sustain(&unit->animator, OCCASION_RELOAD, character->brace.def, false);
}

static void feel_blow(Unit *unit) {
    Animator *show = &unit->animator;
    const CharacterDef *character = unit->def->character.def;
    const Flinch *flinch = &unit->body.flinch;
    if (flinch->pain == 0 || show->occasion > OCCASION_HURT) return;
    bool clutching = show->occasion == OCCASION_HURT && show->gesture.def == character->clutch.def;
    if (flinch->pain < CLUTCH_PAIN && clutching) return;
    const GestureDef *def = flinch->pain < CLUTCH_PAIN
                                ? character->flinch.def
                                : gesture_or(character->clutch, character->flinch);
    bool from_left = v3_cross(v3_from_yaw(unit->body.facing), flinch->way).z < 0;
    if (def) animator_begin(show, OCCASION_HURT, def, from_left);
}

static bool is_near_enemy(const Unit *unit, const Battlefield *field, float distance) {
    if (unit->mind.target == NO_OWNER || unit->modifiers.fleeing || unit->body.altitude > 0)
        return false;
    const Unit *enemy = &field->units.items[unit->mind.target];
    return enemy->alive && v3_distance(enemy->body.center, unit->body.center) < distance;
}

static void nurse_wound(Unit *unit, const Battlefield *field) {
    if (unit->condition.damage_taken > 0 && !unit->intent.parry &&
        is_near_enemy(unit, field, AILING_WITHIN) &&
        condition_share(unit, field->rules) < AILING_SHARE)
        animator_sustain(&unit->animator, OCCASION_AILING, unit->def->character.def->ail.def,
                         false);
}

static void pass_time(Unit *unit, const Battlefield *field, const Drive *drive) {
    Animator *show = &unit->animator;
    const CharacterDef *character = unit->def->character.def;
    bool won = field->over && field->winner == unit->team && !unit->possessed;
    bool busy = v3_length(drive->velocity) > BUSY_SPEED || unit->intent.attack ||
                unit->intent.parry || unit->possessed;
    if (busy && show->occasion == OCCASION_FIDGET) animator_begin(show, OCCASION_NONE, NULL, false);
    if (won && show->boredom > LONGEST_PAUSE)
        show->boredom = rng_range(&unit->whim, 0, LONGEST_PAUSE);
    if (won ? show->occasion >= OCCASION_CHEER : busy || show->occasion != OCCASION_NONE) return;
    show->boredom -= TICK_SECONDS;
    if (show->boredom > 0) return;
    show->boredom = rng_range(&unit->whim, SHORTEST_WAIT, LONGEST_WAIT);
    pick(unit, won ? OCCASION_CHEER : OCCASION_FIDGET,
         won ? character->cheers : character->fidgets);
}

// Whom it is using a power on, or else fighting, or else whoever last hurt it.
static int object_of_gaze(const Unit *unit) {
    if (grab_current(unit).phase != GRAB_NONE) return grab_current(unit).victim;
    if (unit->animator.occasion == OCCASION_POWER && unit->abilities.subject != unit->id)
        return unit->abilities.subject;
    if (unit->mind.threat != NO_OWNER) return unit->mind.threat;
    if (unit->abilities.patient != NO_OWNER) return unit->abilities.patient;
    return unit->mind.target != NO_OWNER ? unit->mind.target : unit->condition.last_attacker;
}

static void gaze(Unit *unit, const Battlefield *field, Drive *drive) {
    Gesture *gesture = &unit->animator.gesture;
    int id = unit->possessed ? NO_OWNER : object_of_gaze(unit);
    const Unit *other = id == NO_OWNER || id == unit->id ? NULL : &field->units.items[id];
    gesture->aimed = other ? other->alive : unit->intent.aiming;
    if (!gesture->aimed) return;
    gesture->target =
        other ? physics_body(field->physics, other->body.parts[other->body.skeleton->head])
                    ->pose.position
              : unit->intent.aim;
    Vec3 way = v3_unit_or(v3_flat(v3_sub(gesture->target, unit->body.center)), V3_ZERO);
    // Horns have to point where it is going.
    const Weapon *weapon = &unit->weapons[SIDE_RIGHT];
    bool horned = weapon->def &&
                  weapon->holders[0].body.bits == unit->body.parts[unit->body.skeleton->head].bits;
    drive->looking = !horned && v3_dot(way, v3_from_yaw(unit->body.facing)) > WIDEST_GAZE &&
                     !unit->modifiers.fleeing;
    drive->look = gesture->target;
}

// It stoops to its victim with the left shoulder first, and then stands fast: or it would turn
// after one that it has swung behind its back.
static void grapple(const Unit *unit, const Battlefield *field, Drive *drive) {
    const Unit *victim = &field->units.items[grab_current(unit).victim];
    if (grab_current(unit).phase == GRAB_HOLD) {
        drive->facing = unit->body.gait.heading;
        drive->velocity = V3_ZERO;
    } else if (unit->body.skeleton->hands[SIDE_LEFT] >= 0 && !drive->earnest) {
        drive->facing = v3_yaw(v3_sub(victim->body.center, unit->body.center)) - GRAB_TURN;
        drive->crouch = GRAB_CROUCH;
    }
}

void animator_update(Unit *unit, const Battlefield *field, Drive *drive) {
    Animator *show = &unit->animator;
    Stance stance = unit->body.stance;
    bool able = stance == STANCE_UP || stance == STANCE_RIDING;
    if (!unit->modifiers.frozen) {
        float passed = show->rate * TICK_SECONDS / unit->body.build.tempo;
        show->gesture.time += passed;
        show->left -= passed;
    }
    if (show->left <= 0 || !able) animator_begin(show, OCCASION_NONE, NULL, false);
    if (able && !unit->modifiers.frozen) {
        for (Weapon *weapon = unit->weapons; weapon < unit->weapons + 2; weapon++)
            drive->earnest |= animator_with_weapon(unit, weapon);
        serve_engine(unit);
        feel_blow(unit);
        nurse_wound(unit, field);
        pass_time(unit, field, drive);
        gaze(unit, field, drive);
    }
    if (grab_current(unit).phase != GRAB_NONE && !unit->possessed) grapple(unit, field, drive);
    drive->earnest |= is_near_enemy(unit, field, WARY_WITHIN);
    drive->gesture = show->gesture;
    if (ability_winding_up(unit) && show->gesture.def && show->gesture.def->rooted &&
        !unit->possessed)
        drive->velocity = V3_ZERO;
    if (unit->modifiers.fleeing) drive->gait = unit->def->character.def->fright.def;
}
