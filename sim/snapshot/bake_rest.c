// A unit's rest pose comes from the simulation, so that it is placed as it will stand.
#include "sim/snapshot/bake.h"

enum { SETTLE_TICKS = 40 };

static const float LEVEL[4] = {0};
static const float FLOOR_M = 200;

void assets_read_poses(const Physics *physics, const Ragdoll *body, const Weapon weapons[2],
                       Pose *poses, bool lost[2]) {
    const Pose *first = poses;
    for (int part = 0; part < body->skeleton->parts.count; part++)
        *poses++ = physics_body(physics, body->parts[part])->pose;
    for (int side = 0; side < 2; side++) {
        const Weapon *weapon = &weapons[side];
        lost[side] = false;
        for (int i = 0; weapon->def && i < weapon->def->body_count; i++) {
            lost[side] |= i >= weapon->body_count || !physics_has_body(physics, weapon->bodies[i]);
            *poses++ = lost[side] ? *first : physics_body(physics, weapon->bodies[i])->pose;
        }
    }
}

static void spawn(RestFigure *figures, int index, int carrier, int seat, Physics *physics) {
    RestFigure *figure = &figures[index];
    const UnitDef *def = figure->def;
    RagdollDef body = {.skeleton = def->skeleton.def,
                       .gait = def->gait.def,
                       .scale = def->scale,
                       .mass = def->mass,
                       .owner = index};
    if (index == carrier)
        ragdoll_spawn(&figure->body, physics, &body);
    else
        ragdoll_spawn_seated(&figure->body, physics, &body, &figures[carrier].body, seat);
    ragdoll_sense(&figure->body, physics);
    const WeaponDef *weapons[] = {def->weapon.def, def->offhand.def};
    for (int side = SIDE_LEFT; side >= SIDE_RIGHT; side--)
        if (weapons[side])
            weapon_equip(&figure->weapons[side], weapons[side], &figure->body, (Side)side, physics,
                         0);
}

static void settle(RestFigure *figures, int count, Physics *physics) {
    Shots shots = {0};
    for (int tick = 0; tick < SETTLE_TICKS; tick++) {
        for (RestFigure *figure = figures; figure < figures + count; figure++) {
            for (Weapon *weapon = figure->weapons; weapon < figure->weapons + 2; weapon++)
                if (weapon->def)
                    weapon_wield(weapon, &figure->body, physics, &(WeaponInput){.vigor = 1},
                                 &shots);
            ragdoll_drive(&figure->body, physics, &(Drive){.vigor = 1});
        }
        physics_step(physics);
        for (int i = 0; i < count; i++)
            ragdoll_sense(&figures[i].body, physics);
    }
    array_free(&shots);
}

RestFigure *assets_rest(const UnitDef *def, int *count) {
    int carrier = def->mount.def ? 1 : 0;
    *count = def->mount.def ? 2 : 1 + def->crew.count;
    RestFigure *figures = NEW(RestFigure, *count);
    figures[0].def = def;
    for (int i = 1; i < *count; i++)
        figures[i].def = def->mount.def ? def->mount.def : def->crew.items[i - 1].def;

    Terrain floor = {{{-FLOOR_M / 2, -FLOOR_M / 2}}, FLOOR_M, 2, 2, LEVEL};
    Physics *physics = physics_create(&(PhysicsDef){.terrain = floor});
    spawn(figures, carrier, carrier, 0, physics);
    for (int i = 0, seat = 0; i < *count; i++)
        if (i != carrier) spawn(figures, i, carrier, seat++, physics);
    settle(figures, *count, physics);
    bool lost[2];
    for (RestFigure *figure = figures; figure < figures + *count; figure++)
        assets_read_poses(physics, &figure->body, figure->weapons, figure->poses, lost);
    physics_destroy(physics);
    return figures;
}
