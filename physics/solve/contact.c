// Contacts are made before things touch, and let them close exactly the gap that is left. So
// nothing passes through a wall, however fast it goes.
#include "physics/collide/terrain.h"
#include "physics/solve/step.h"

#define PANE_PLAY 0.002f      // m that a body may sink into a frictionless solid
#define CONTACT_FIRMNESS 0.3f // of an overlap that is undone each step
#define SCENERY_PARTING 3.0f  // m/s at most
#define BODY_PARTING 1.0f     // m/s at most, so that overlapping spawns part gently
#define SKID_DENT 0.7f // of its radius that it sinks in: a weapon is thinner than its capsule
#define SHOULDERING_SLOPE 0.5f // ragdolls slide past each other at normals more level than this
#define SAME_WAY 0.95f         // the cosine between two normals
#define SAME_PLACE 0.1f        // m

// A group with more than this many contacts with scenery is in solids that overlap.
enum { MANY_CONTACTS = 128 };

typedef struct SceneryScan {
    const Physics *physics;
    Group *group;
    float seconds;
    float carried; // m/s that its joints may pass on to any one body
    Contacts *contacts;
    int first; // of the group's own among those
} SceneryScan;

Vec3 contact_velocity(const Physics *physics, const Contact *contact) {
    Vec3 velocity = body_velocity_at(&body_of(physics, contact->a)->state, contact->at.point);
    if (contact->b == NONE) return velocity;
    return v3_sub(velocity,
                  body_velocity_at(&body_of(physics, contact->b)->state, contact->at.point));
}

static float own_friction(const Body *body) {
    if (body->skids) return 0;
    return body->controls.gripping ? body->controls.grip : body->friction;
}

static float contact_friction(const Physics *physics, const Contact *contact) {
    const Body *a = body_of(physics, contact->a);
    const Body *b = contact->b == NONE ? NULL : body_of(physics, contact->b);
    float mine = own_friction(a), theirs = mine;
    if (contact->solid != NONE) theirs = physics->solids.items[contact->solid].friction;
    if (b) theirs = own_friction(b);
    // Friction triples a contact's cost, and a crowd flows better without it.
    unsigned layers = b ? a->state.tag.layer | b->state.tag.layer : LAYER_TERRAIN;
    if (!(layers & ~(unsigned)(LAYER_PART | LAYER_SHIELD)) &&
        fabsf(contact->at.normal.z) < SHOULDERING_SLOPE)
        return 0;
    if (mine == 0 || theirs == 0) return 0;
    if (!b && contact->at.normal.z < FLOOR_SLOPE &&
        group_of(physics, a->group)->strain.slipping_steps)
        return 0;
    if (a->controls.gripping) return mine;
    return b && b->controls.gripping ? theirs : sqrtf(mine * theirs);
}

static bool grips_at_cap(const Body *body) {
    return body->controls.gripping && body->state.shape.kind == SHAPE_CAPSULE;
}

// How much a body's own forces will add to its speed in a direction.
static float pushed_speed(const Body *body, Vec3 direction, float seconds) {
    return v3_dot(body->controls.force, direction) * seconds / body->state.mass;
}

static bool make_contact(const Physics *physics, Contact *contact, float seconds, float carried) {
    const Body *a = body_of(physics, contact->a);
    const Body *b = contact->b == NONE ? NULL : body_of(physics, contact->b);
    ManifoldPoint *at = &contact->at;
    contact->closing = -v3_dot(contact_velocity(physics, contact), at->normal);
    float pushed = -pushed_speed(a, at->normal, seconds);
    if (b) pushed += pushed_speed(b, at->normal, seconds);
    float closing = maxf(contact->closing + maxf(pushed, 0) + carried, 0);
    if (at->gap > CONTACT_SKIN + closing * seconds) return false;
    contact->friction = contact_friction(physics, contact);
    if (grips_at_cap(a))
        at->point = v3_mad(at->point, at->normal, at->gap + a->state.shape.radius);
    else if (b && grips_at_cap(b))
        at->point = v3_mad(at->point, at->normal, -b->state.shape.radius);
    else if (!b)
        at->point = v3_mad(at->point, at->normal, at->gap);
    return true;
}

bool contact_make(const Physics *physics, Contact *contact, float seconds) {
    return make_contact(physics, contact, seconds, 0);
}

bool contact_from_def(const Physics *physics, const ContactDef *def, Contact *contact) {
    int a = slots_find(&physics->body_slots, def->a.bits);
    int b = slots_find(&physics->body_slots, def->b.bits);
    if (a < 0 || a == b || (b < 0 && def->b.bits)) return false;
    *contact = (Contact){.a = a,
                         .b = b < 0 ? NONE : b,
                         .solid = NONE,
                         .at = {def->point, def->normal, def->gap},
                         .friction = def->friction,
                         .asked = def};
    contact->closing = -v3_dot(contact_velocity(physics, contact), def->normal);
    return true;
}

float contact_parting_speed(const Contact *contact, float seconds) {
    if (contact->asked && contact->asked->most_impulse > 0) return -contact->asked->kept_speed;
    float gap = contact->at.gap;
    // A crate that fills the space between two panes would be squeezed from both sides.
    if (contact->solid != NONE && contact->friction == 0) gap += PANE_PLAY;
    float haul = contact->asked ? contact->asked->haul : 0;
    if (gap > 0) return haul - gap / seconds;
    return haul + minf(-gap * CONTACT_FIRMNESS / seconds,
                       contact->b == NONE ? SCENERY_PARTING : BODY_PARTING);
}

// How far a body's surface can move in the step.
static float body_reach(const SceneryScan *scan, const Body *body) {
    float speed = v3_length(body->state.velocity) + v3_length(body->state.spin) * body->extent +
                  v3_length(body->controls.force) * scan->seconds / body->state.mass;
    return CONTACT_SKIN + (speed + scan->carried) * scan->seconds;
}

// The group's contact, if it has many, that holds the same point of a body in the same way.
static Contact *find_twin(const SceneryScan *scan, const Contact *contact) {
    Contacts *contacts = scan->contacts;
    if (contacts->count - scan->first < MANY_CONTACTS) return NULL;
    for (Contact *other = contacts->items + scan->first; other < contacts->items + contacts->count;
         other++)
        if (other->a == contact->a && v3_dot(other->at.normal, contact->at.normal) > SAME_WAY &&
            v3_distance(other->at.point, contact->at.point) < SAME_PLACE)
            return other;
    return NULL;
}

static void add_scenery(const SceneryScan *scan, int body, int solid, const Manifold *manifold) {
    const Body *mover = body_of(scan->physics, body);
    float dent = mover->skids ? SKID_DENT * mover->state.shape.radius : 0;
    for (int i = 0; i < manifold->count; i++) {
        Contact contact = {.a = body, .b = NONE, .solid = solid, .at = manifold->items[i]};
        contact.at.gap += dent;
        if (!make_contact(scan->physics, &contact, scan->seconds, scan->carried)) continue;
        Contact *twin = find_twin(scan, &contact);
        if (!twin)
            array_push(scan->contacts, contact);
        else if (contact.at.gap < twin->at.gap)
            *twin = contact;
    }
}

static bool meets_scenery(const Body *body) {
    return !(body->state.tag.layer & LAYERS_GHOSTLY) || body->skids;
}

// A held body passes through walls, and through whatever is higher than its holder's middle.
static void keep_floors(const Group *group, Manifold *manifold) {
    int kept = 0;
    for (int i = 0; i < manifold->count; i++)
        if (manifold->items[i].normal.z > FLOOR_SLOPE &&
            manifold->items[i].point.z < group->extent.center.z)
            manifold->items[kept++] = manifold->items[i];
    manifold->count = kept;
}

static void scan_solid(void *context, int solid) {
    const SceneryScan *scan = context;
    const Solid *met = &scan->physics->solids.items[solid];
    bool yields = scan->group->strain.yielding_steps > 0 && !met->unseen;
    Vec3 way_out = yields ? way_out_find(scan->physics, scan->group, &met->box) : V3_UP;
    for (int i = 0; i < scan->group->makeup.bodies.count; i++) {
        const Body *body = body_of(scan->physics, scan->group->makeup.bodies.items[i]);
        if (!meets_scenery(body)) continue;
        Manifold manifold;
        manifold_start(&manifold, body_reach(scan, body));
        collide_body_box(&body->state, &met->box, &manifold);
        if (body->skids)
            keep_floors(scan->group, &manifold);
        else if (yields)
            strain_yield(scan->group, body, &met->box, way_out, &manifold);
        else if (!met->unseen)
            strain_notice(scan->group, &met->box, &manifold);
        add_scenery(scan, scan->group->makeup.bodies.items[i], solid, &manifold);
    }
}

static void meet_terrain(const SceneryScan *scan, Patch patch, int number) {
    const Terrain *terrain = &scan->physics->def.terrain;
    const Body *body = body_of(scan->physics, scan->group->makeup.bodies.items[number]);
    if (!meets_scenery(body)) return;
    Manifold manifold;
    manifold_start(&manifold, body_reach(scan, body));
    if (body->state.shape.kind == SHAPE_BOX) {
        Box box = box_at(body->state.pose, body->state.shape.half);
        terrain_collide_box(terrain, patch, &box, &manifold);
    } else {
        Capsule capsule = group_capsule(scan->group, number);
        capsule.radius = body->state.shape.radius;
        terrain_collide_capsule(terrain, patch, &capsule, &manifold);
    }
    add_scenery(scan, scan->group->makeup.bodies.items[number], NONE, &manifold);
}

static void scan_terrain(const SceneryScan *scan, Bounds bounds, float pushed_reach) {
    Patch patch = terrain_patch(&scan->physics->def.terrain, bounds);
    Bounds ground = {v3(-INFINITY, -INFINITY, -INFINITY),
                     v3(INFINITY, INFINITY, patch.top + pushed_reach)};
    for (int block = 0; block < scan->group->extent.blocks.count; block++)
        for (unsigned low = scan->physics->kernels->capsules_within(
                 &scan->group->extent.blocks.items[block], &ground);
             low; low &= low - 1)
            meet_terrain(scan, patch, block * BLOCK_CAPSULES + __builtin_ctz(low));
}

void contact_find_scenery(const Physics *physics, Group *group, float seconds, Contacts *contacts) {
    if (!(group->makeup.layers & ~(unsigned)LAYERS_GHOSTLY)) return;
    SceneryScan scan = {physics, group, seconds, 0, contacts, contacts->count};
    float pushed2 = 0;
    for (int i = 0; i < group->makeup.bodies.count; i++) {
        const Body *body = body_of(physics, group->makeup.bodies.items[i]);
        Vec3 gain = v3_scale(body->controls.force, seconds / body->state.mass);
        pushed2 = maxf(pushed2, v3_dot(gain, gain));
    }
    // A violent ragdoll can whip any limb in any direction within the step.
    if (group->makeup.joints.count > 0 &&
        (group->strain.substeps > 1 || flag_get(&group->input.jolted)))
        scan.carried = group->extent.speed + sqrtf(pushed2);
    float pushed_reach = (sqrtf(pushed2) + scan.carried) * seconds;
    Bounds bounds = bounds_widen(
        group->makeup.skidding ? group->extent.bounds : group->extent.solid_bounds, pushed_reach);
    int first = contacts->count;
    scan_terrain(&scan, bounds, pushed_reach);
    if (group->strain.yielding_steps > 0) strain_widen_gully(contacts, first);
    grid_visit(&physics->solid_grid, bounds, scan_solid, &scan);
}
