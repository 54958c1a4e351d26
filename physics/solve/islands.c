// Cuts a crowd into worlds. Links join groups in order of urgency until an island is full, so the
// seams run through the gentlest contacts, and through different ones from step to step.
#include "physics/solve/step.h"

enum {
    SMALL_BATTLE_BODIES = 1024, // up to this many awake bodies there are no seams
    ISLAND_BODIES = 384,        // times its substeps: its solver's rows should fit the L2 cache
    BATCH_BODIES = 128,         // times its substeps: enough work to be worth a task
    LANES_BODIES = 512,         // or, to fill the crowd solver's lanes, this many
    LANES_WORK = 1024,          // unless fewer come to this, times their substeps
};

static int find_root(Island *islands, int group) {
    while (islands[group].parent != group)
        group = islands[group].parent = islands[islands[group].parent].parent;
    return group;
}

// Joins the islands of two groups, unless that makes more work than `most`.
static void join(Island *islands, int a, int b, int substeps, int most) {
    a = find_root(islands, a);
    b = find_root(islands, b);
    int bodies = islands[a].bodies + (a == b ? 0 : islands[b].bodies);
    substeps = maxi(substeps, maxi(islands[a].substeps, islands[b].substeps));
    if (bodies * substeps > most) return;
    int root = islands[a].parent = islands[b].parent = mini(a, b);
    islands[root].bodies = bodies;
    islands[root].substeps = substeps;
}

// Makes an island of each awake group and what is tied to it, and returns how many bodies there
// are.
static int start_islands(Physics *physics) {
    array_extend(&physics->work->islands, physics->groups.count);
    int bodies = 0;
    for (int i = 0; i < physics->work->awake.count; i++) {
        int index = physics->work->awake.items[i];
        const Group *group = group_of(physics, index);
        int substeps = substeps_for_group(physics, group);
        physics->work->islands.items[index] =
            (Island){index, NONE, NONE, NONE, group->makeup.bodies.count, substeps};
        bodies += group->makeup.bodies.count;
    }
    for (int i = 0; i < physics->work->awake.count; i++) {
        int index = physics->work->awake.items[i];
        const Group *group = group_of(physics, index);
        for (int k = 0; group->makeup.ties > 0 && k < group->makeup.joints.count; k++) {
            int other = joint_other_group(physics, group->makeup.joints.items[k], index);
            if (group_moves(group_of(physics, other)))
                join(physics->work->islands.items, index, other, 1, INT32_MAX);
        }
    }
    return bodies;
}

// Fills `order` with the links, the most urgent first.
static void sort_links(Physics *physics) {
    int starts[URGENCY_BINDING + 2] = {0};
    const Link *links = physics->work->links.items;
    for (int i = 0; i < physics->work->links.count; i++)
        starts[URGENCY_BINDING - links[i].urgency + 1]++;
    for (int k = 1; k < COUNT_OF(starts); k++)
        starts[k] += starts[k - 1];
    array_extend(&physics->work->order, physics->work->links.count);
    for (int i = 0; i < physics->work->links.count; i++)
        physics->work->order.items[starts[URGENCY_BINDING - links[i].urgency]++] = i;
}

static void join_links(Physics *physics, int awake_bodies) {
    int most = awake_bodies > SMALL_BATTLE_BODIES ? ISLAND_BODIES : INT32_MAX;
    if (physics->def.world_bodies > 0) most = physics->def.world_bodies;
    if (physics->def.seamless) most = INT32_MAX;
    physics->work->cut = most < INT32_MAX;
    sort_links(physics);
    for (int i = 0; i < physics->work->links.count; i++) {
        const Link *link = &physics->work->links.items[physics->work->order.items[i]];
        if (group_of(physics, link->b)->sleep.asleep) continue;
        Island *islands = physics->work->islands.items;
        bool uneven = islands[find_root(islands, link->a)].substeps !=
                      islands[find_root(islands, link->b)].substeps;
        if (uneven && physics->work->cut && !substeps_worth_sharing(link)) continue;
        join(islands, link->a, link->b, link->substeps,
             link->urgency == URGENCY_BINDING ? INT32_MAX : most);
    }
}

// Chains each island's groups and links from its root.
static void chain_members(Physics *physics) {
    Island *islands = physics->work->islands.items;
    for (int i = physics->work->awake.count; i-- > 0;) {
        int group = physics->work->awake.items[i];
        Island *root = &islands[find_root(islands, group)];
        islands[group].next = root->first_group;
        root->first_group = group;
    }
    for (int i = physics->work->links.count; i-- > 0;) {
        Link *link = &physics->work->links.items[i];
        int root = find_root(islands, link->a);
        link->seam =
            !group_of(physics, link->b)->sleep.asleep && find_root(islands, link->b) != root;
        if (link->seam) continue;
        link->next = islands[root].first_link;
        islands[root].first_link = i;
    }
}

static int open_batch(Physics *physics, int substeps) {
    array_extend(&physics->work->batches, physics->work->batch_count + 1);
    Batch *batch = &physics->work->batches.items[physics->work->batch_count];
    batch->members.count = batch->links.count = batch->bodies = 0;
    batch->substeps = substeps;
    return physics->work->batch_count++;
}

static bool fills_batch(const Physics *physics, int bodies, int substeps) {
    if (physics->def.solver == SOLVER_ODE) return bodies * substeps >= BATCH_BODIES;
    return bodies >= LANES_BODIES || bodies * substeps >= LANES_WORK;
}

// Packs the islands that fill a batch alone, or else the others.
static void pack_islands(Physics *physics, bool large) {
    int open[MAX_SUBSTEPS + 1]; // by substeps: the batch that has room
    for (int k = 0; k < COUNT_OF(open); k++)
        open[k] = NONE;
    const Island *islands = physics->work->islands.items;
    for (int i = 0; i < physics->work->awake.count; i++) {
        const Island *island = &islands[physics->work->awake.items[i]];
        int substeps = island->substeps;
        if (island->first_group == NONE || fills_batch(physics, island->bodies, substeps) != large)
            continue;
        if (open[substeps] == NONE) open[substeps] = open_batch(physics, substeps);
        Batch *batch = &physics->work->batches.items[open[substeps]];
        for (int group = island->first_group; group != NONE; group = islands[group].next)
            array_push(&batch->members, group);
        for (int link = island->first_link; link != NONE;
             link = physics->work->links.items[link].next)
            array_push(&batch->links, link);
        batch->bodies += island->bodies;
        if (fills_batch(physics, batch->bodies, substeps)) open[substeps] = NONE;
    }
}

void islands_build(Physics *physics) {
    join_links(physics, start_islands(physics));
    chain_members(physics);
    physics->work->batch_count = 0;
    // With the small batches last, the threads finish together.
    pack_islands(physics, true);
    pack_islands(physics, false);
}
