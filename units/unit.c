#include "units/unit.h"

#include "physics/query.h"
#include "units/harm.h"
#include "units/room.h"

#include <stdio.h>

// The seed turns and shifts each unit by up to this much, so that no battle is a perfect mirror.
static const float STANCE_TURN = DEGREES(2);
static const float STANCE_SHIFT_M = 0.01f;

static const float LYING_SECONDS = 0.6f; // before one that has been raised stirs
static const float LEAST_HEALTH = 0.01f; // share, that one takes into another form

static RagdollDef describe_body(Unit *unit) {
    const UnitDef *def = unit->def;
    return (RagdollDef){.skeleton = def->skeleton.def,
                        .gait = def->gait.def,
                        .reflexes = def->character.def->reflexes,
                        .scale = def->scale,
                        .mass = def->mass,
                        .owner = unit->id,
                        .seed = rng_next(&unit->rng)};
}

static RagdollDef begin_unit(Battlefield *field, int id, const UnitDef *def, int team, int seed) {
    Unit *unit = &field->units.items[id];
    *unit = (Unit){.id = id,
                   .team = team,
                   .def = def,
                   .origin = team,
                   .home = team,
                   .native = def,
                   .founder = id,
                   .alive = true,
                   .carrier = NO_OWNER,
                   .rider = NO_OWNER,
                   .rng = rng_make((uint64_t)seed, (uint64_t)id)};
    unit->phase = rng_below(&unit->rng, TICKS_PER_SECOND);
    unit->whim = rng_make(~(uint64_t)seed, (uint64_t)id);
    unit->lot = rng_below(&unit->whim, INT32_MAX);
    return describe_body(unit);
}

static void add_deflector(Battlefield *field, Unit *unit) {
    if (unit->def->deflect)
        weapon_add_deflector(&unit->weapons[SIDE_RIGHT], unit->def->deflect, &unit->body,
                             field->physics);
}

static void finish_unit(Battlefield *field, Unit *unit, Order order) {
    const WeaponDef *weapons[] = {unit->def->weapon.def, unit->def->offhand.def};
    ragdoll_sense(&unit->body, field->physics);
    for (int side = SIDE_LEFT; side >= SIDE_RIGHT; side--)
        if (weapons[side])
            weapon_equip(&unit->weapons[side], weapons[side], &unit->body, (Side)side,
                         field->physics, rng_next(&unit->rng));
    add_deflector(field, unit);
    condition_start(unit, field->rules, field->hours_marched[unit->team]);
    ability_start(field, unit);
    mind_start(unit, order);
    animator_start(unit);
}

static Unit *spawn_standing(Battlefield *field, int id, const UnitDef *def, const Summons *where,
                            Order order, int seed) {
    RagdollDef body = begin_unit(field, id, def, where->team, seed);
    Unit *unit = &field->units.items[id];
    Vec3 shift = v3_from_yaw(rng_range(&unit->rng, -PI, PI));
    body.position = v3_mad(where->position, shift, STANCE_SHIFT_M);
    body.facing = where->facing + rng_range(&unit->rng, -STANCE_TURN, STANCE_TURN);
    ragdoll_spawn(&unit->body, field->physics, &body);
    finish_unit(field, unit, order);
    return unit;
}

static void spawn_seated(Battlefield *field, int id, const UnitDef *def, Unit *carrier, int seed) {
    RagdollDef body = begin_unit(field, id, def, carrier->team, seed);
    Unit *unit = &field->units.items[id];
    unit->carrier = carrier->id;
    if (carrier->crew_left == 0) carrier->first_carried = id;
    ragdoll_spawn_seated(&unit->body, field->physics, &body, &carrier->body, carrier->crew_left++);
    finish_unit(field, unit, carrier->mind.order);
}

void unit_spawn(Battlefield *field, int id, int *extra, const Summons *what, Order order,
                int seed) {
    const UnitDef *def = what->def;
    Summons where = *what;
    where.position = room_find(field->physics, def, what->position, what->facing);
    if (def->mount.def) {
        Unit *mount = spawn_standing(field, (*extra)++, def->mount.def, &where, order, seed);
        mount->is_mount = true;
        mount->rider = id;
        spawn_seated(field, id, def, mount, seed);
        return;
    }
    Unit *unit = spawn_standing(field, id, def, &where, order, seed);
    for (int seat = 0; seat < def->crew.count; seat++)
        spawn_seated(field, (*extra)++, def->crew.items[seat].def, unit, seed);
}

Event unit_event(const Battlefield *field, const Unit *unit, EventType type, const char *name) {
    Event event = {.type = type,
                   .tick = field->tick,
                   .unit = unit->id,
                   .other = NO_OWNER,
                   .point = unit->body.center};
    if (name) snprintf(event.name, sizeof event.name, "%s", name);
    return event;
}

const BodyState *unit_torso(const Battlefield *field, const Unit *unit) {
    return physics_body(field->physics, unit->body.parts[unit->body.skeleton->torso]);
}

int unit_points(const Battlefield *field, const Unit *unit, NamedPoint points[UNIT_MAX_POINTS]) {
    if (unit->removed) return 0;
    int count = ragdoll_points(&unit->body, field->physics, points);
    const Weapon *weapon = &unit->weapons[SIDE_RIGHT];
    if (weapon->def && weapon->body_count > 0 &&
        physics_has_body(field->physics, weapon->bodies[0]))
        points[count++] = (NamedPoint){"weapon_tip", weapon_tip(weapon, field->physics)};
    return count;
}

static void dismount(Battlefield *field, Unit *unit) {
    Unit *carrier = &field->units.items[unit->carrier];
    ragdoll_dismount(&unit->body, field->physics, &carrier->body);
    unit->carrier = carrier->rider = NO_OWNER;
    carrier->crew_left--;
}

static void abandon_if_empty(Battlefield *field, Unit *carrier, int killer) {
    if (carrier->def->needs_crew && carrier->crew_left == 0)
        unit_kill(field, carrier, "abandoned", killer);
}

void unit_unseat(Battlefield *field, Unit *unit) {
    if (unit->carrier == NO_OWNER) return;
    Unit *carrier = &field->units.items[unit->carrier];
    dismount(field, unit);
    abandon_if_empty(field, carrier, NO_OWNER);
}

void unit_kill(Battlefield *field, Unit *unit, const char *cause, int killer) {
    if (!unit->alive) return;
    unit->alive = false;
    unit->condition.health = 0;
    unit->mind.route = NULL; // which is released once no living unit follows it
    Event death = unit_event(field, unit, EVENT_DEATH, cause);
    death.other = killer;
    array_push(&field->events, death);
    if (killer != NO_OWNER && field->units.items[killer].team != unit->team)
        field->units.items[killer].kills++;
    ability_notice_death(field, unit, killer);

    for (int id = unit->first_carried; unit->crew_left > 0; id++)
        if (field->units.items[id].carrier == unit->id) dismount(field, &field->units.items[id]);
    Unit *carrier = unit->carrier == NO_OWNER ? NULL : &field->units.items[unit->carrier];
    if (carrier) dismount(field, unit);
    for (Weapon *weapon = unit->weapons; weapon < unit->weapons + 2; weapon++)
        if (weapon->def && weapon->phase != PHASE_DROPPED)
            weapon_drop(weapon, &unit->body, field->physics);
    ragdoll_kill(&unit->body, field->physics);
    if (carrier) abandon_if_empty(field, carrier, killer);
}

static void remove_bodies(Battlefield *field, Unit *unit) {
    for (Weapon *weapon = unit->weapons; weapon < unit->weapons + 2; weapon++)
        if (weapon->def) weapon_remove(weapon, field->physics);
    physics_remove_group(field->physics, unit->body.group);
}

void unit_remove(Battlefield *field, Unit *unit, const char *cause) {
    if (unit->removed) return;
    unit_kill(field, unit, cause, unit->condition.last_attacker);
    remove_bodies(field, unit);
    unit->removed = true;
}

static void think_afresh(Unit *unit, Order order) {
    mind_start(unit, order);
    unit->intent = (Intent){0};
    unit->guard = (Guard){0};
}

void unit_change_team(Battlefield *field, Unit *unit, int team) {
    field->damage_carried[unit->team] += unit->damage_dealt;
    field->damage_carried[team] -= unit->damage_dealt;
    unit->team = field->teams.items[unit->id] = team;
    think_afresh(unit, (Order){.kind = ORDER_ATTACK});
}

void unit_revive(Battlefield *field, Unit *unit, float health) {
    unit->alive = unit->unarmed = true;
    unit->hidden = false;
    unit->risings++;
    unit->native = unit->def;
    unit->statuses.count = 0;
    ragdoll_revive(&unit->body, field->physics, LYING_SECONDS);
    condition_start(unit, field->rules, 0);
    condition_weaken(unit, field->rules, health);
    unit->condition.down = true;
    think_afresh(unit, (Order){.kind = ORDER_ATTACK});
    animator_start(unit);
}

void unit_rearm(Battlefield *field, Unit *unit) {
    bool dropped = unit->weapons[SIDE_RIGHT].phase == PHASE_DROPPED;
    for (int side = SIDE_LEFT; side >= SIDE_RIGHT; side--)
        weapon_take_back(&unit->weapons[side], &unit->body, field->physics);
    if (dropped) add_deflector(field, unit);
    unit->unarmed = false;
}

Vec3 unit_soles(const Battlefield *field, const Unit *unit) {
    Vec3 torso = unit_torso(field, unit)->pose.position;
    Vec3 low = v3_mad(torso, V3_UP, -unit_mover(field, unit)->body.height);
    Touch floor;
    if (!physics_ray(field->physics, torso, low, (Filter){LAYERS_GROUND, NO_OWNER}, &floor))
        return unit_footing(unit);
    return floor.point;
}

void unit_reshape(Battlefield *field, Unit *unit, const UnitDef *def) {
    float health = maxf(condition_health(unit, field->rules), LEAST_HEALTH);
    Vec3 soles = unit_soles(field, unit), velocity = unit->body.velocity;
    Mind mind = unit->mind;
    int attacker = unit->condition.last_attacker;
    unit_unseat(field, unit);
    unit->def = def;
    RagdollDef body = describe_body(unit);
    body.facing = unit->body.facing;
    if (field->map->planar) body.facing = maths_cos(body.facing) < 0 ? PI : 0;
    remove_bodies(field, unit);
    body.position = room_find(field->physics, def, soles, body.facing);
    ragdoll_spawn(&unit->body, field->physics, &body);
    unit->weapons[SIDE_RIGHT] = unit->weapons[SIDE_LEFT] = (Weapon){0};
    unit->unarmed = false;
    finish_unit(field, unit, mind.order);
    think_afresh(unit, mind.order);
    unit->mind.post = mind.post;
    unit->mind.route = mind.route;
    unit->mind.gathering = mind.gathering;
    condition_weaken(unit, field->rules, health);
    unit->condition.last_attacker = attacker;
    ragdoll_push(&unit->body, field->physics, 0, unit->body.center,
                 v3_scale(velocity, unit->body.mass), 0);
}
