// The lines of the physics overlay.
#include "sim/snapshot/snapshot.h"

enum { MOST_CONTACTS = 2048 };

static const float FORCE_M_PER_N = 0.002f;
static const float CONTACT_M = 0.15f;
static const float PROJECTILE_M = 1.5f;

static void add(Snapshot *snapshot, ProbeKind kind, Vec3 from, Vec3 to) {
    array_push(&snapshot->probes, (Probe){kind, from, to});
}

static void probe_body(Snapshot *snapshot, const Ragdoll *body) {
    const Footing *footing = &body->footing;
    add(snapshot, PROBE_LIFT, footing->ray_from, footing->ray_to);
    if (footing->grounded)
        add(snapshot, PROBE_BALANCE, body->center,
            v3(body->center.x, body->center.y, footing->floor));
    for (int leg = 1; leg < body->skeleton->legs.count; leg++)
        add(snapshot, PROBE_SUPPORT, footing->ankles[leg - 1], footing->ankles[leg]);
}

static void probe_weapon(Snapshot *snapshot, const Weapon *weapon, const Physics *physics) {
    if (!weapon->def) return;
    if (v3_length(weapon->force) > 0)
        add(snapshot, PROBE_FORCE, weapon->point,
            v3_mad(weapon->point, weapon->force, FORCE_M_PER_N / weapon->heft));
    if (weapon->phase != PHASE_STRIKE) return;
    const BodyState *body = physics_body(physics, weapon->bodies[weapon->body_count - 1]);
    add(snapshot, PROBE_SWEEP, pose_point(body->pose, v3_scale(body->shape.half, -1)),
        pose_point(body->pose, body->shape.half));
}

void snapshot_probe(Snapshot *snapshot, const Battle *battle) {
    const Battlefield *field = battle_field(battle);
    for (int i = 0; i < field->units.count; i++) {
        const Unit *unit = &field->units.items[i];
        if (!unit->alive) continue;
        probe_body(snapshot, &unit->body);
        probe_weapon(snapshot, &unit->weapons[SIDE_RIGHT], field->physics);
        probe_weapon(snapshot, &unit->weapons[SIDE_LEFT], field->physics);
    }
    for (int i = 0; i < snapshot->missiles.count; i++) {
        Pose pose = snapshot->missiles.items[i].pose;
        if (snapshot->missiles.items[i].flying)
            add(snapshot, PROBE_PROJECTILE, pose_point(pose, v3(0, 0, -PROJECTILE_M)),
                pose.position);
    }
    ContactPoint contacts[MOST_CONTACTS];
    int count = physics_contacts(field->physics, contacts, MOST_CONTACTS);
    for (int i = 0; i < count; i++)
        add(snapshot, PROBE_CONTACT, contacts[i].point,
            v3_mad(contacts[i].point, contacts[i].normal, CONTACT_M));
}
