// Contacts between groups: the grid gives the neighbours, and the sieve their parts.
#include "physics/solve/step.h"

#define URGENCY_STEP 0.25f // m/s of closing or of overlap to undo, for each level of urgency
#define BLOW_SPEED 1.0f    // m/s
#define TANGLED_SHARE 0.9f // of the thinner body's radius that a tangled pair overlaps by
#define SUNK 0.08f         // m of overlap, which only bodies that start inside each other have
enum { PAIR_GRAIN = 32, TANGLED_CONTACTS = 3 };

// Groups that are sunk in many others have this many contacts between them, or this many each.
enum { SUNK_CONTACTS = 200000, LEAST_SUNK_CONTACTS = 48 };

typedef struct Round {
    Physics *physics;
    int first_group; // among the awake
    int first_list;
} Round;

typedef struct Scan {
    const Physics *physics;
    Sieve *sieve;
    int group, list;
    bool late; // the group was woken by the first round, which has its links to those awake then
    int sunk;  // how many of its contacts are with those that it is sunk in
} Scan;

static bool tied(const Physics *physics, int a, int b) {
    const Group *group = group_of(physics, a);
    if (group->makeup.ties == 0 || group_of(physics, b)->makeup.ties == 0) return false;
    for (int i = 0; i < group->makeup.joints.count; i++)
        if (joint_other_group(physics, group->makeup.joints.items[i], a) == b) return true;
    return false;
}

// Two groups whose bounds overlap.
typedef struct Pair {
    const Physics *physics;
    const Group *a, *b;
    PairList *list;
} Pair;

// A shield that is dropped through its owner's arm would be pushed one way and the other for ever,
// so something loose falls off what it is skewered on.
static bool skewered(const BodyState *a, const BodyState *b, const Manifold *manifold) {
    if (!((a->tag.layer | b->tag.layer) & LAYER_LOOSE) || a->shape.kind == b->shape.kind)
        return false;
    const ManifoldPoint *deepest = manifold_deepest(manifold);
    return deepest &&
           -deepest->gap > (a->shape.kind == SHAPE_CAPSULE ? a : b)->shape.radius * TANGLED_SHARE;
}

static void collide_parts(const Pair *pair, int in_a, int in_b) {
    const Physics *physics = pair->physics;
    Contact contact = {pair->a->makeup.bodies.items[in_a], pair->b->makeup.bodies.items[in_b],
                       .solid = NONE};
    const BodyState *a = &body_of(physics, contact.a)->state;
    const BodyState *b = &body_of(physics, contact.b)->state;
    Manifold manifold;
    manifold_start(&manifold, 2 * CONTACT_SKIN +
                                  (pair->a->extent.speed + pair->b->extent.speed) * TICK_SECONDS);
    if (a->shape.kind == SHAPE_CAPSULE && b->shape.kind == SHAPE_CAPSULE) {
        Capsule mine = group_capsule(pair->a, in_a), theirs = group_capsule(pair->b, in_b);
        mine.radius = a->shape.radius;
        theirs.radius = b->shape.radius;
        collide_capsules(&mine, &theirs, &manifold);
    } else {
        collide_bodies(a, b, &manifold);
        if (pair->a->makeup.passive && pair->b->makeup.passive && skewered(a, b, &manifold)) {
            pair->list->relief.skewered++;
            return;
        }
    }
    for (int i = 0; i < manifold.count; i++) {
        contact.at = manifold.items[i];
        if (contact_make(physics, &contact, TICK_SECONDS))
            array_push(&pair->list->contacts, contact);
    }
}

// Ragdolls that stand inside each other have contacts that point every way and lock them together.
// Those are all turned to push the two apart along one level line.
static void untangle(const Physics *physics, const Link *link, PhysicsRelief *relief) {
    Contact *contacts = link_contacts(physics, link);
    int deep = 0;
    for (int i = 0; i < link->count; i++) {
        const Shape *a = &body_of(physics, contacts[i].a)->state.shape;
        const Shape *b = &body_of(physics, contacts[i].b)->state.shape;
        deep += a->kind == SHAPE_CAPSULE && b->kind == SHAPE_CAPSULE &&
                -contacts[i].at.gap > TANGLED_SHARE * minf(a->radius, b->radius);
    }
    bool yields = group_of(physics, link->a)->strain.yielding_steps ||
                  group_of(physics, link->b)->strain.yielding_steps;
    if (deep < TANGLED_CONTACTS && !yields) return;
    relief->untangled += !yields;
    Vec3 apart = v3_sub(group_of(physics, link->a)->extent.center,
                        group_of(physics, link->b)->extent.center);
    // The golden angle sends each of many that share one spot its own way.
    Vec3 normal = v3_unit_or(v3_flat(apart), v3_from_yaw(2.39996f * (float)link->a));
    for (int i = 0; i < link->count; i++) {
        contacts[i].at.normal = normal;
        contacts[i].friction = 0;
        contacts[i].closing = 0;
    }
}

static void rate_link(const Physics *physics, Link *link) {
    const Group *a = group_of(physics, link->a), *b = group_of(physics, link->b);
    const Contact *contacts = link_contacts(physics, link);
    float pressing = 0;
    for (int i = 0; i < link->count; i++) {
        pressing = maxf(pressing, contacts[i].closing - contacts[i].at.gap / TICK_SECONDS);
        link->wakes |= b->sleep.asleep && sleep_disturbed_by(physics, &contacts[i]);
    }
    link->urgency = (int)minf(pressing / URGENCY_STEP, URGENCY_BINDING - 1);
    link->substeps = substeps_for_link(physics, link);
    // A seam is too soft to stand on, to stop a giant or to measure a blow by.
    bool blow = contacts->asked && (contacts->asked->most_impulse > 0 || contacts->asked->rope ||
                                    contacts->closing > BLOW_SPEED);
    link->gentle = !blow && !((a->makeup.layers | b->makeup.layers) & LAYER_PROP);
    if (!link->gentle || link->substeps > 1) link->urgency = URGENCY_BINDING;
}

// Each contact that the group asked for is a link. One with scenery leads back to the group.
static void link_asked(const Scan *scan) {
    const Physics *physics = scan->physics;
    const Group *group = group_of(physics, scan->group);
    PairList *list = &physics->work->pair_lists.items[scan->list];
    for (int i = 0; i < group->input.asked.count; i++) {
        Contact contact;
        if (!contact_from_def(physics, &group->input.asked.items[i], &contact)) continue;
        int other = contact.b == NONE ? scan->group : body_of(physics, contact.b)->group;
        if (flag_get(&group_of(physics, other)->input.faulted)) continue;
        Link link = {scan->group, other, scan->list, list->contacts.count, .count = 1};
        array_push(&list->contacts, contact);
        rate_link(physics, &link);
        array_push(&list->links, link);
    }
}

static bool is_driven(const Group *group) {
    return !group->makeup.passive && group->makeup.layers & LAYER_PROP;
}

// Whether the pair is a's to find. One that is piled is in nobody's search, so it finds its own.
static bool is_finder(const Scan *scan, const Group *a, const Group *b, int other) {
    if (a->makeup.piled) return is_driven(b) && !is_driven(a);
    return b->sleep.asleep ||
           (other > scan->group && (!scan->late || b->sleep.woke_step == scan->physics->step));
}

static void note_neighbor(void *context, int other) {
    const Scan *scan = context;
    const Physics *physics = scan->physics;
    const Group *a = group_of(physics, scan->group), *b = group_of(physics, other);
    if (!is_finder(scan, a, b, other)) return;
    if (!bounds_overlap(&a->extent.solid_bounds, &b->extent.solid_bounds)) return;
    if (flag_get(&b->input.faulted) || tied(physics, scan->group, other)) return;
    memory_prefetch(a->extent.blocks.items, sizeof(CapsuleBlock));
    memory_prefetch(b->extent.blocks.items, sizeof(CapsuleBlock));
    array_push(&scan->sieve->pairs, (GroupPair){scan->group, other});
}

// Whether the group has had its share of contacts with those that it is sunk in. A platform must
// bear all that is on it, however. Contacts between props are solved in every substep.
static bool is_sated(const Scan *scan, const Pair *pair) {
    if (scan->sunk == 0 || is_driven(pair->a) != is_driven(pair->b)) return false;
    int share = maxi(SUNK_CONTACTS / scan->physics->work->awake.count, LEAST_SUNK_CONTACTS);
    bool props = pair->a->makeup.layers & pair->b->makeup.layers & LAYER_PROP;
    return scan->sunk > (props ? share / MAX_SUBSTEPS : share);
}

static bool is_sunk(const Physics *physics, const Link *link) {
    const Contact *contacts = link_contacts(physics, link);
    for (int i = 0; i < link->count; i++)
        if (-contacts[i].at.gap > SUNK) return true;
    return false;
}

// Links the pair of groups that the sieve's part number `first` is of, and returns the first part
// of the next pair.
static int link_parts(Scan *scan, int first) {
    const Physics *physics = scan->physics;
    const Sieve *sieve = scan->sieve;
    int number = sieve->parts.items[first].pair, end = first;
    GroupPair groups = sieve->pairs.items[number];
    PairList *list = &physics->work->pair_lists.items[scan->list];
    Pair pair = {physics, group_of(physics, groups.a), group_of(physics, groups.b), list};
    Link link = {.a = groups.a, .b = groups.b, .list = scan->list, .first = list->contacts.count};
    bool sated = is_sated(scan, &pair);
    for (; end < sieve->parts.count && sieve->parts.items[end].pair == number; end++)
        if (!sated)
            collide_parts(&pair, sieve->parts.items[end].in_a, sieve->parts.items[end].in_b);
    link.count = list->contacts.count - link.first;
    if (link.count == 0) return end;
    if (is_sunk(physics, &link)) scan->sunk += link.count;
    if (link.count >= TANGLED_CONTACTS || pair.a->strain.yielding_steps ||
        pair.b->strain.yielding_steps)
        untangle(physics, &link, &list->relief);
    rate_link(physics, &link);
    array_push(&list->links, link);
    return end;
}

static void scan_groups(void *context, int begin, int end) {
    const Round *round = context;
    const Physics *physics = round->physics;
    const int *groups = physics->work->awake.items + round->first_group;
    Sieve *sieve = &physics->work->solvers.items[pool_thread_number(physics->def.pool)]->sieve;
    Scan scan = {physics, sieve, .list = round->first_list + begin / PAIR_GRAIN,
                 .late = round->first_group > 0};
    physics->work->pair_lists.items[scan.list].links.count = 0;
    physics->work->pair_lists.items[scan.list].contacts.count = 0;
    physics->work->pair_lists.items[scan.list].relief = (PhysicsRelief){0};
    sieve->pairs.count = 0;
    for (int i = begin; i < end; i++) {
        scan.group = groups[i];
        grid_visit(&physics->group_grid, group_of(physics, scan.group)->extent.solid_bounds,
                   note_neighbor, &scan);
    }
    physics->kernels->sift_pairs(physics, sieve);
    for (int i = begin, part = 0; i < end; i++) {
        scan.group = groups[i];
        scan.sunk = 0;
        while (part < sieve->parts.count &&
               sieve->pairs.items[sieve->parts.items[part].pair].a == scan.group)
            part = link_parts(&scan, part);
        link_asked(&scan);
    }
}

// Finds the links of the awake groups that earlier rounds have not covered.
static void run_round(Round *round) {
    Physics *physics = round->physics;
    int groups = physics->work->awake.count - round->first_group;
    int end = round->first_list + (groups + PAIR_GRAIN - 1) / PAIR_GRAIN;
    array_extend(&physics->work->pair_lists, end);
    pool_run(physics->def.pool, groups, PAIR_GRAIN, scan_groups, round);
    for (; round->first_list < end; round->first_list++) {
        const PairList *list = &physics->work->pair_lists.items[round->first_list];
        relief_add(&physics->relief, &list->relief);
        for (int i = 0; i < list->links.count; i++)
            array_push(&physics->work->links, list->links.items[i]);
    }
    round->first_group = physics->work->awake.count;
}

void pairs_find(Physics *physics) {
    Round round = {physics, 0, 0};
    physics->work->links.count = 0;
    run_round(&round);
    for (int i = 0; i < physics->work->links.count; i++) {
        if (!physics->work->links.items[i].wakes) continue;
        sleep_wake(physics, physics->work->links.items[i].b);
        for (int k = 0; k < physics->waking.count; k++) {
            Group *woken = group_of(physics, physics->waking.items[k]);
            woken->sleep.woke_step = physics->step;
            if (group_moves(woken)) array_push(&physics->work->awake, physics->waking.items[k]);
        }
    }
    run_round(&round);
}
