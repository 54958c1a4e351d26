// Flow fields: Dijkstra's search from all goals at once, read back with the corners cut.
#include "world/world_state.h"

static const float AT_GOAL = 0.01f; // m
enum { LOOK_AHEAD = 32 };           // nodes

typedef struct Label {
    float distance; // m by path to `goal`
    int next;       // a node; NAV_NONE in the goal's own
    int goal;
    int drop; // toward `next`, as in NavLink
} Label;

typedef struct Goal {
    Vec3 place;
    Stand stand;
    int index;   // as the caller numbered it
    int sibling; // another goal in the same node, or NAV_NONE
} Goal;

typedef struct Entry {
    float distance;
    int node;
} Entry;

struct Flow {
    const World *world;
    int size;    // of walker
    int edition; // of the world's ways when it was aimed
    int settled; // goals whose labels a later search may not take
    ARRAY(Label) labels;
    ARRAY(Goal) goals;
    ARRAY(Entry) heap;
};

STATE_TYPE(flow_state, Flow, STATE_LINK(Flow, world), STATE_VALUES(Flow, size, edition, settled),
           STATE_LIST(Flow, labels, NULL), STATE_LIST(Flow, goals, NULL),
           STATE_LIST(Flow, heap, NULL, .role = STATE_ROLE_UNCOPIED));

static const Nav *nav_of(const Flow *flow) {
    return &flow->world->navs[flow->size];
}

void flow_destroy(Flow *flow) {
    state_destroy(&flow_state, flow);
}

Flow *flow_create(const World *world, int size) {
    Flow *flow = NEW(Flow, 1);
    flow->world = world;
    flow->size = size;
    return flow;
}

static void heap_push(Flow *flow, Entry entry) {
    array_push(&flow->heap, entry);
    Entry *heap = flow->heap.items;
    int at = flow->heap.count - 1;
    for (; at > 0 && heap[(at - 1) / 2].distance > entry.distance; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static Entry heap_pop(Flow *flow) {
    Entry *heap = flow->heap.items;
    int count = --flow->heap.count, at = 0;
    Entry least = heap[0], last = heap[count];
    for (int child = 1; child < count; child = 2 * at + 1) {
        child += heap[child + 1].distance < heap[child].distance;
        if (heap[child].distance >= last.distance) break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return least;
}

static bool is_settled(const Flow *flow, const Label *label) {
    return label->goal != NAV_NONE && label->goal < flow->settled;
}

// Adds a goal if the walker can get right up to it, or else if it cannot: as `beside` says.
static void add_goal(Flow *flow, Vec3 place, int index, bool beside) {
    const Nav *nav = nav_of(flow);
    Stand stand;
    if (!nav_find(nav, place, &stand) || !nav_take_refuge(nav, &stand) ||
        nav_is_beside(nav, stand, place) != beside)
        return;
    int node = nav_node(nav, stand);
    Label *label = &flow->labels.items[node];
    if (is_settled(flow, label)) return;
    if (label->goal == NAV_NONE) {
        label->distance = v3_length(v3_flat(v3_sub(place, nav->nodes.items[node].center)));
        heap_push(flow, (Entry){label->distance, node});
    }
    array_push(&flow->goals, (Goal){place, stand, index, label->goal});
    label->goal = flow->goals.count - 1;
}

static void spread(Flow *flow, Entry entry) {
    const Nav *nav = nav_of(flow);
    const NavNode *node = &nav->nodes.items[entry.node];
    Label *labels = flow->labels.items;
    for (int i = 0; i < node->link_count; i++) {
        NavLink link = nav->links.items[node->first_link + i];
        Label *label = &labels[link.from];
        float distance = entry.distance + link.cost;
        if (distance >= label->distance || is_settled(flow, label) ||
            (label->next == NAV_NONE && label->goal != NAV_NONE))
            continue;
        *label = (Label){distance, entry.node, labels[entry.node].goal, link.drop};
        heap_push(flow, (Entry){distance, link.from});
    }
}

void flow_aim(Flow *flow, const Vec3 *goals, int count) {
    int nodes = nav_of(flow)->nodes.count;
    flow->edition = flow->world->editions[flow->size];
    array_reserve(&flow->labels, nodes);
    flow->labels.count = nodes;
    for (int i = 0; i < nodes; i++)
        flow->labels.items[i] = (Label){INFINITY, NAV_NONE, NAV_NONE, NAV_NONE};
    flow->goals.count = 0;
    // A goal that is deep in a tight place draws only those who have no other.
    for (int pass = 0; pass < 2; pass++) {
        flow->settled = flow->goals.count;
        for (int i = 0; i < count; i++)
            add_goal(flow, goals[i], i, pass == 0);
        while (flow->heap.count) {
            Entry entry = heap_pop(flow);
            if (entry.distance == flow->labels.items[entry.node].distance) spread(flow, entry);
        }
    }
}

bool flow_is_stale(const Flow *flow) {
    return flow->edition != flow->world->editions[flow->size];
}

// The nearest of the goals that share a node with `first`.
static const Goal *nearest_goal(const Flow *flow, int first, Vec3 from) {
    const Goal *goals = flow->goals.items, *best = &goals[first];
    for (int i = best->sibling; i != NAV_NONE; i = goals[i].sibling)
        if (v3_distance(goals[i].place, from) < v3_distance(best->place, from)) best = &goals[i];
    return best;
}

static Way way_through(Vec3 from, Vec3 point, float rest) {
    Vec3 offset = v3_flat(v3_sub(point, from));
    float length = v3_length(offset);
    return (Way){length > AT_GOAL ? v3_scale(offset, 1 / length) : V3_ZERO, length + rest,
                 NAV_NONE};
}

// Heads for as distant a node of the path from `node` as can be walked to in a straight line.
static Way follow_path(const Flow *flow, Stand stand, Vec3 from, int node) {
    const Nav *nav = nav_of(flow);
    const Label *labels = flow->labels.items;
    int path[LOOK_AHEAD + 1] = {node}, last = 0;
    for (; last < LOOK_AHEAD && labels[path[last]].next != NAV_NONE; last++)
        path[last + 1] = labels[path[last]].next;

    for (int i = last; i > 0; i /= 2) {
        const NavNode *ahead = &nav->nodes.items[path[i]];
        Stand end;
        if (nav_find(nav, ahead->center, &end) &&
            nav_line(nav, nav_step, stand, from, end, ahead->center))
            return way_through(from, ahead->center, labels[path[i]].distance);
    }
    // A corner hides even the next node: make for the part of this one that touches it.
    const NavNode *own = &nav->nodes.items[node], *next = &nav->nodes.items[path[mini(last, 1)]];
    float half = (float)(own->side + 1) * NAV_CELL / 2;
    Vec3 door = glms_vec3_clamp(v3_sub(next->center, own->center), -half, half);
    door = v3_add(own->center, door);
    return way_through(from, door,
                       labels[path[mini(last, 1)]].distance + v3_distance(door, next->center));
}

static Way way_to(const Flow *flow, Stand stand, Vec3 from, const Goal *goal) {
    static const Vec3 headings[] = {{{1, 0, 0}}, {{-1, 0, 0}}, {{0, 1, 0}}, {{0, -1, 0}}};
    const Nav *nav = nav_of(flow);
    int node = nav_node(nav, stand);
    const Label *label = &flow->labels.items[node];
    if (nav->open || label->next == NAV_NONE ||
        nav_line(nav, nav_step, stand, from, goal->stand, goal->place))
        return way_through(from,
                           nav_is_beside(nav, goal->stand, goal->place)
                               ? goal->place
                               : nav_point(nav, goal->stand),
                           0);
    if (label->drop != NAV_NONE) return (Way){headings[label->drop], label->distance, NAV_NONE};
    if (!nav_is_beside(nav, stand, from))
        return way_through(from, nav_point(nav, stand), label->distance);
    return follow_path(flow, stand, from, node);
}

Way flow_way(const Flow *flow, Vec3 from) {
    const Nav *nav = nav_of(flow);
    Stand stand;
    if (flow_is_stale(flow) || !nav_find(nav, from, &stand) || !nav_take_refuge(nav, &stand))
        return WAY_NONE;
    const Label *label = &flow->labels.items[nav_node(nav, stand)];
    if (label->goal == NAV_NONE) return WAY_NONE;
    const Goal *goal = nearest_goal(flow, label->goal, from);
    Way way = way_to(flow, stand, from, goal);
    way.goal = goal->index;
    return way;
}
