#include "units/act.h"

#include "units/prefetch.h"

static const float DODGE_SECONDS = 0.35f, DODGE_REST_SECONDS = 1.0f;
static const float DODGE_SPEED = 3.0f;     // m/s at scale 1
static const float BACKWARD_PACE = 0.6f;   // of its speed, when it moves away from where it faces
static const float HALTED = 0.25f;         // of its speed
static const float LEAST_STEERING = 0.15f; // a smaller Intent.move does not turn the body
static const float JUMP_HEIGHTS = 0.6f;    // of its own
static const float SAFE_LANDING = 0.85f;   // of the speed from which a fall hurts

bool unit_can_attack_with(const Unit *unit, Side side) {
    const Weapon *weapon = &unit->weapons[side];
    return weapon->def && weapon->phase != PHASE_DROPPED &&
           (weapon->def->shot || weapon_def_strikes(weapon->def));
}

// The unit keeps the distance of its other weapon, so a shield waits for an enemy to come near.
static bool is_out_of_bash(const Unit *unit, Side side) {
    const Weapon *weapon = &unit->weapons[side];
    if (weapon->def->kind != WEAPON_SHIELD || !unit_can_attack_with(unit, !side)) return false;
    return !unit->intent.aiming || v3_length(v3_flat(v3_sub(unit->intent.aim, unit->body.center))) >
                                       weapon_reach(weapon, &unit->body).most;
}

bool unit_may_begin(const Unit *unit, Side side) {
    const Weapon *other = &unit->weapons[!side];
    return unit_can_attack_with(unit, side) && weapon_ready(&unit->weapons[side]) &&
           !weapon_attacking(other) && !other->dragging &&
           (other->combo == 0 || unit->weapons[side].combo > 0) && !is_out_of_bash(unit, side) &&
           !ability_winding_up(unit) && grab_current(unit).phase == GRAB_NONE &&
           !unit->modifiers.helpless && !unit->modifiers.frozen &&
           (unit->body.stance == STANCE_UP || unit->body.stance == STANCE_RIDING);
}

static Vec3 dodge_direction(Unit *unit) {
    Vec3 back = v3_from_yaw(unit->body.facing + PI - unit->mind.hand * DEGREES(40));
    return unit->possessed ? v3_unit_or(unit->intent.move, back) : back;
}

static void update_guard(Unit *unit, const Battlefield *field, Events *events) {
    Guard *guard = &unit->guard;
    guard->seconds += TICK_SECONDS;
    guard->rest -= TICK_SECONDS;
    if (guard->kind == GUARD_DODGE && guard->seconds < DODGE_SECONDS) return;
    GuardKind kind = GUARD_NONE;
    if (unit->body.stance == STANCE_UP && unit->intent.dodge && guard->rest <= 0)
        kind = GUARD_DODGE;
    else if (unit->intent.parry)
        kind = GUARD_PARRY;
    if (kind == guard->kind) return;
    guard->kind = kind;
    guard->seconds = 0;
    if (kind == GUARD_NONE) return;
    array_push(events,
               unit_event(field, unit, kind == GUARD_DODGE ? EVENT_DODGE : EVENT_PARRY, ""));
    if (kind == GUARD_PARRY) return;
    guard->rest = DODGE_REST_SECONDS;
    guard->direction = dodge_direction(unit);
}

// A mount goes where its rider wants to.
static Drive plan_drive(const Unit *unit, const Battlefield *field) {
    const Intent *intent =
        unit->rider == NO_OWNER ? &unit->intent : &field->units.items[unit->rider].intent;
    const Modifiers *modifiers = &unit->modifiers;
    Vec3 move = v3_limit(v3_flat(intent->move), 1);
    bool moving = v3_length(move) > LEAST_STEERING;
    Drive drive = {.facing = moving ? v3_yaw(move) : unit->mind.facing,
                   .vigor = modifiers->vigor,
                   .lame = {modifiers->lame[SIDE_RIGHT], modifiers->lame[SIDE_LEFT]},
                   .hover = modifiers->hover,
                   .lean = modifiers->lean,
                   .no_lift = modifiers->helpless || unit->no_lift,
                   .no_balance = unit->no_balance};
    if (intent->aiming && !(moving && (unit->is_mount || intent->headlong)))
        drive.facing = v3_yaw(v3_sub(intent->aim, unit->body.center));
    float speed = unit->def->speed * modifiers->pace;
    float backward = moving ? maxf(0, -maths_cos(v3_yaw(move) - drive.facing)) : 0;
    drive.velocity = v3_scale(move, speed * lerpf(1, BACKWARD_PACE, backward));
    if (unit->guard.kind == GUARD_DODGE) {
        drive.lean = unit->guard.direction;
        drive.velocity =
            v3_scale(drive.lean, DODGE_SPEED * sqrtf(unit->def->scale) * modifiers->pace);
    }
    return drive;
}

static void wield(Unit *unit, Side side, const Battlefield *field, Drive *drive, Shots *shots,
                  Events *events) {
    Weapon *weapon = &unit->weapons[side];
    if (!weapon->def || weapon->phase == PHASE_DROPPED) return;
    const Weapon *left = &unit->weapons[SIDE_LEFT];
    bool shielded = left->def && left->phase != PHASE_DROPPED && left->def->kind == WEAPON_SHIELD;
    const Intent *intent = &unit->intent;
    if (intent->swing > 0 && side == SIDE_RIGHT) weapon_choose_swing(weapon, intent->swing - 1);
    WeaponInput wield = {
        .aiming = intent->aiming,
        .aim = intent->aim,
        .rules = &field->weapon_rules,
        .aim_velocity = intent->aim_velocity,
        .attack = intent->attack && unit->guard.kind == GUARD_NONE && unit_may_begin(unit, side),
        .stay = intent->stay,
        .busy = grab_current(unit).phase != GRAB_NONE,
        .parry = unit->guard.kind == GUARD_PARRY && shielded == (side == SIDE_LEFT),
        .vigor = unit->modifiers.helpless ? 0 : unit->modifiers.vigor};
    int shots_before = shots->count;
    WeaponOutput did = weapon_wield(weapon, &unit->body, field->physics, &wield, shots);
    if (did.swung) array_push(events, unit_event(field, unit, EVENT_SWING, weapon->def->info.id));
    if (shots->count > shots_before)
        array_push(events, unit_event(field, unit, EVENT_SHOT, weapon->def->info.id));
    drive->lean = v3_limit(v3_add(drive->lean, did.lean), 1);
    drive->crouch = maxf(drive->crouch, did.crouch);
    // A charge does not check its pace to judge a distance, unless it has been halted anyway.
    bool running = intent->headlong && v3_length(unit->body.velocity) > HALTED * unit->def->speed;
    if (!did.stepping || running || unit->guard.kind == GUARD_DODGE || unit->modifiers.rooted)
        return;
    drive->velocity = did.velocity;
    drive->facing = did.facing;
}

static void jump(Unit *unit, const Battlefield *field, const Drive *drive) {
    Ragdoll *body = &unit->body;
    const Unit *mind = unit->rider == NO_OWNER ? unit : &field->units.items[unit->rider];
    if (!mind->intent.jump || !body->skeleton->legs.count || !body->footing.supported ||
        body->leap_time > 0 || drive->hover > 0 || drive->no_lift || unit->modifiers.rooted)
        return;
    float rise = sqrtf(2 * GRAVITY * JUMP_HEIGHTS * body->height * unit->modifiers.vigor);
    rise = minf(rise, SAFE_LANDING * field->rules->collisions.fall.threshold);
    ragdoll_leap(body, field->physics, v3_mad(drive->velocity, V3_UP, rise));
}

bool unit_prepare(Unit *unit, const Battlefield *field) {
    const Unit *carrier = unit_mover(field, unit);
    const Weapon *engine = &carrier->weapons[SIDE_RIGHT];
    bool serves = carrier != unit && !carrier->is_mount && engine->def && engine->def->shot;
    unit->engine = serves ? engine->phase : PHASE_HOLD;
    return unit->weapons[SIDE_LEFT].regripping || unit->weapons[SIDE_RIGHT].regripping;
}

void unit_regrip(Unit *unit, Physics *physics) {
    for (Weapon *weapon = unit->weapons; weapon < unit->weapons + 2; weapon++)
        weapon_regrip(weapon, physics);
}

void unit_act(Unit *unit, const Battlefield *field, Shots *shots, Events *events) {
    const Unit *next = unit_ahead(field, unit, 1);
    unit_prefetch_gaze(field, unit);
    update_guard(unit, field, events);
    Drive drive = plan_drive(unit, field);
    UNIT_PREFETCH(next, id, body.gait);
    unit->mind.facing = drive.facing;
    wield(unit, SIDE_RIGHT, field, &drive, shots, events);
    UNIT_PREFETCH(next, body.own_gait, body.dying);
    wield(unit, SIDE_LEFT, field, &drive, shots, events);
    animator_update(unit, field, &drive);
    UNIT_PREFETCH(next, mind, condition);
    // Neither steps nor lunges take the AI over an edge. A player may do as they please.
    bool steered =
        unit->possessed || (unit->rider != NO_OWNER && field->units.items[unit->rider].possessed);
    if (!steered && drive.hover == 0)
        drive.velocity = world_steer(field->world, unit->mind.size, unit_footing(unit),
                                     unit->body.radius, unit->body.velocity, drive.velocity);
    if (steered) jump(unit, field, &drive);
    UNIT_PREFETCH(next, modifiers, abilities);
    ragdoll_drive(&unit->body, field->physics, &drive);
    for (int side = 0; side < 2; side++)
        UNIT_PREFETCH(next, weapons[side].def, weapons[side].pending_count);
}
