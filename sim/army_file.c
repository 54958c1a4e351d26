#include "sim/army_file.h"

static const Field army_fields[] = {
    {FIELD(ArmyDef, units, BLOCK), .schema = &placement_schema, .most = BATTLE_MAX_UNITS,
     .help = "Its blocks"},
};

const Schema army_schema = {SCHEMA(ArmyDef, army_fields), .name = "army",
                            .help = "What stands under a team's `units`."};

// The list may have been copied with the key above it.
const Node *army_file_list(const Node *root, Errors *errors) {
    if (!root) return NULL;
    if (root->kind == NODE_MAP && root->count == 1 + (node_get(root, "format") != NULL)) {
        const Node *list = node_get(root, node_get(root, "units") ? "units" : "solution");
        if (list) root = list;
    }
    if (root->kind == NODE_LIST) return root;
    errors_add(errors, "%s:%d:%d: an army is a list of lines such as '- {unit: ID, at: [-10, 0]}'",
               root->path, root->line, root->column);
    return NULL;
}

const ArmyDef *army_file_build(const Catalog *catalog, const Node *list, Arena *arena,
                               Errors *errors) {
    Node *map = node_make(arena, NODE_MAP, "", list);
    node_put(arena, map, "units", list);
    return library_build(catalog_library(catalog), &army_schema, map, arena, errors);
}

Critic army_file_critic(const Node *node, Arena *arena, Errors *errors) {
    return (Critic){.errors = errors,
                    .place = arena_printf(arena, "%s:%d:%d", node->path, node->line, node->column)};
}

Deployment army_half(const MapDef *map, float side) {
    return (Deployment){.at = {{side * map->size.x / 4, 0}},
                        .size = {{map->size.x / (side != 0 ? 2.0f : 1.0f), map->size.y}}};
}

bool army_strays(const BattleDef *battle, int team, const PlacementDef *block, Deployment ground,
                 Vec2 *at) {
    Spot *spots = NEW(Spot, block->count);
    placement_spots(battle, team, block, spots);
    bool strays = false;
    for (int i = 0; i < block->count && !strays; i++) {
        *at = spots[i].at;
        strays = fabsf(at->x - ground.at.x) > ground.size.x / 2 ||
                 fabsf(at->y - ground.at.y) > ground.size.y / 2 ||
                 isnan(map_ground(battle->map.def, at->x, at->y));
    }
    free(spots);
    return strays;
}

bool army_refuse_stray(Critic critic, Deployment ground, Vec2 at) {
    return critic_refuse(critic, NULL, "at",
                         "puts a unit at [%.4g, %.4g], off the player's ground, where x is in "
                         "%g..%g and y in %g..%g",
                         at.x, at.y, ground.at.x - ground.size.x / 2,
                         ground.at.x + ground.size.x / 2, ground.at.y - ground.size.y / 2,
                         ground.at.y + ground.size.y / 2);
}
