// Joins floors into nodes, and nodes by links.
#include "world/nav.h"

static const float DROP_COST = 4; // m: what a jump down is worth in walking

// Lists the floors of the square of `side` cells from `corner`, if all are free and joined.
static bool find_square(const Nav *nav, Stand corner, int side, int *floors) {
    if (corner.x % side || corner.y % side) return false;
    for (int y = 0; y < side; y++) {
        if (y && !nav_step(nav, &corner, NORTH)) return false;
        Stand stand = corner;
        for (int x = 0; x < side; x++) {
            if (x && !nav_step(nav, &stand, EAST)) return false;
            if (nav_node(nav, stand) != NAV_NONE) return false;
            Stand below = stand;
            if (y && (!nav_step(nav, &below, SOUTH) || below.floor != floors[(y - 1) * side + x]))
                return false;
            floors[y * side + x] = stand.floor;
        }
    }
    return true;
}

static void add_node(Nav *nav, Stand corner, int side, int middle_floor) {
    Stand middle = {corner.x + side / 2, corner.y + side / 2, middle_floor};
    Vec3 center = nav_point(nav, middle);
    if (side > 1) center = v3_sub(center, v3(NAV_CELL / 2, NAV_CELL / 2, 0));
    array_push(&nav->nodes,
               (NavNode){.center = center, .corner = corner, .side = side, .region = NAV_NONE});
}

static void add_square(Nav *nav, Stand corner) {
    int floors[NAV_TILE * NAV_TILE] = {corner.floor};
    int side = NAV_TILE;
    while (side > 1 && !find_square(nav, corner, side, floors))
        side /= 2;
    for (int i = 0; i < side * side; i++)
        nav->floors.items[floors[i]].node = nav->nodes.count;
    add_node(nav, corner, side, floors[side / 2 * side + side / 2]);
}

static void add_tile_nodes(Nav *nav, NavTile *tile, int left, int low) {
    if (tile->kind >= TILE_PLAIN) {
        tile->index = nav->nodes.count;
        add_node(nav, (Stand){left, low, NAV_NONE}, NAV_TILE, NAV_NONE);
    }
    if (tile->kind != TILE_DETAILED) return;
    for (int i = 0; i < NAV_TILE * NAV_TILE; i++) {
        NavCell cell = nav->cells.items[tile->index + i];
        for (int floor = cell.first; floor < cell.first + cell.count; floor++)
            if (nav->floors.items[floor].fit == FIT_ROOMY &&
                nav->floors.items[floor].node == NAV_NONE)
                add_square(nav, (Stand){left + i % NAV_TILE, low + i / NAV_TILE, floor});
    }
}

typedef struct Edge {
    int from, to;
    int drop; // as in NavLink
} Edge;

typedef ARRAY(Edge) Edges;

// One node's edges are added together, so a repeat is among the last.
static void add_edge(Edges *edges, Edge edge) {
    for (int i = edges->count - 1; i >= 0 && edges->items[i].from == edge.from; i--)
        if (edges->items[i].to == edge.to) return;
    array_push(edges, edge);
}

// The node across a corner, which has to be in reach both ways round.
static int diagonal(const Nav *nav, Stand stand, Heading one, Heading other) {
    Stand first = stand, second = stand;
    bool open = nav_step(nav, &first, one) && nav_step(nav, &first, other) &&
                nav_step(nav, &second, other) && nav_step(nav, &second, one);
    return open && first.floor == second.floor ? nav_node(nav, first) : NAV_NONE;
}

// Crosses the tight floors before a brink, and moves to the refuge of the place where it lands.
static bool jump(const Nav *nav, Stand *stand, Heading heading) {
    int cells = (int)(nav->stature.half_width / NAV_CELL) + 1;
    for (int i = 0; i < cells && nav_tread(nav, stand, heading); i++)
        if (nav_fit(nav, *stand) == FIT_ROOMY) return false;
    return nav_drop(nav, stand, heading) && nav_take_refuge(nav, stand);
}

// Goes round a node's rim, and adds an edge for each step, or else each drop, that leaves it.
static void add_edges(const Nav *nav, int from, bool drops, Edges *edges) {
    static const Heading round[] = {SOUTH, EAST, NORTH, WEST, SOUTH};
    const NavNode *node = &nav->nodes.items[from];
    Stand stand = node->corner;
    if (drops && stand.floor == NAV_NONE) return;
    for (int face = 0; face < HEADING_COUNT; face++) {
        Heading out = round[face], along = round[face + 1];
        for (int i = 0; i < node->side; i++) {
            if (i) nav_step(nav, &stand, along);
            Stand next = stand;
            if (drops ? jump(nav, &next, out) : nav_step(nav, &next, out))
                add_edge(edges, (Edge){from, nav_node(nav, next), drops ? (int)out : NAV_NONE});
        }
        int across = drops ? NAV_NONE : diagonal(nav, stand, out, along);
        if (across != NAV_NONE) add_edge(edges, (Edge){from, across, NAV_NONE});
    }
}

// All the neighbours of a quiet tile are whole tiles, which spares the walk round its rim.
static void add_quiet_edges(const Nav *nav, int from, const NavTile *tile, Edges *edges) {
    for (int i = 0; i < 9; i++)
        if (i != 4)
            array_push(edges,
                       (Edge){from, tile[(i / 3 - 1) * nav->columns + i % 3 - 1].index, NAV_NONE});
}

static int find_region(NavNode *nodes, int node) {
    while (nodes[node].region != node)
        node = nodes[node].region = nodes[nodes[node].region].region;
    return node;
}

static void label_regions(Nav *nav, const Edges *edges) {
    NavNode *nodes = nav->nodes.items;
    for (int i = 0; i < nav->nodes.count; i++)
        nodes[i].region = i;
    for (int i = 0; i < edges->count; i++) {
        int from = find_region(nodes, edges->items[i].from);
        int to = find_region(nodes, edges->items[i].to);
        nodes[maxi(from, to)].region = mini(from, to);
    }
    for (int i = 0; i < nav->nodes.count; i++)
        nodes[i].region = find_region(nodes, i);
}

// Fields spread from the goal backward, so links are filed under the node that they enter.
static void file_links(Nav *nav, const Edges *edges) {
    NavNode *nodes = nav->nodes.items;
    for (int i = 0; i < edges->count; i++)
        nodes[edges->items[i].to].link_count++;
    for (int i = 0; i < nav->nodes.count; i++) {
        nodes[i].first_link = nav->links.count;
        nav->links.count += nodes[i].link_count;
        nodes[i].link_count = 0;
    }
    array_reserve(&nav->links, edges->count);
    for (int i = 0; i < edges->count; i++) {
        Edge edge = edges->items[i];
        NavNode *to = &nodes[edge.to];
        float cost = v3_distance(nodes[edge.from].center, to->center);
        if (edge.drop != NAV_NONE) cost += DROP_COST;
        nav->links.items[to->first_link + to->link_count++] = (NavLink){edge.from, cost, edge.drop};
    }
}

void nav_connect(Nav *nav) {
    for (int i = 0; i < nav->columns * nav->rows; i++)
        add_tile_nodes(nav, &nav->tiles[i], i % nav->columns * NAV_TILE,
                       i / nav->columns * NAV_TILE);
    Edges edges = {0};
    FREE_ON_FAILURE(edges.items);
    for (int i = 0; i < nav->nodes.count; i++) {
        Stand corner = nav->nodes.items[i].corner;
        const NavTile *tile = nav_tile(nav, corner.x, corner.y);
        if (tile->kind == TILE_QUIET)
            add_quiet_edges(nav, i, tile, &edges);
        else
            add_edges(nav, i, false, &edges);
    }
    label_regions(nav, &edges);
    for (int i = 0; i < nav->nodes.count; i++)
        add_edges(nav, i, true, &edges);
    file_links(nav, &edges);
    array_free(&edges);
}
