// Reading a cutting. `fracas check` does so too, so this needs no layout.
#include "app/place/cutting_text.h"

#include "base/files.h"
#include "sim/campaign/kinds.h"

#include <string.h>

enum { MOST_FAULTS = 20 };

static const Field fields[] = {
    {FIELD(Ranks, units, BLOCK), .schema = &placement_schema, .most = BATTLE_MAX_UNITS,
     .help = "Its blocks"},
};

static const Schema side_schema = {SCHEMA(Ranks, fields), .name = "team",
                                   .help = "One of several."};

static const Field cutting_fields[] = {
    {FIELD(Ranks, units, BLOCK), .schema = &placement_schema, .most = BATTLE_MAX_UNITS,
     .help = "Those of one team"},
    {FIELD(CuttingDef, teams, BLOCK), .schema = &side_schema, .most = MAX_TEAMS,
     .help = "Those of several"},
    {FIELD(CuttingDef, things, BLOCK), .schema = &thing_schema, .most = LAYOUT_MOST_THINGS,
     .help = "Its props"},
};

const Schema cutting_schema = {SCHEMA(CuttingDef, cutting_fields), .name = "formation",
                               .carries = true, .help = "Units and props to place."};

Vec2 cutting_middle(const Placeds *placed) {
    Vec2 low = {{INFINITY, INFINITY}}, high = {{-INFINITY, -INFINITY}};
    for (int i = 0; i < placed->count; i++) {
        low = glms_vec2_minv(low, placed->items[i].at);
        high = glms_vec2_maxv(high, placed->items[i].at);
    }
    return placed->count ? glms_vec2_lerp(low, high, 0.5f) : (Vec2){{0, 0}};
}

void cutting_transform(Placeds *placed, float turn, Vec2 shift) {
    for (int i = 0; i < placed->count; i++) {
        Placed *one = &placed->items[i];
        one->at = glms_vec2_add(glms_vec2_rotate(one->at, turn), shift);
        one->facing = angle_wrap(one->facing + turn);
        if (one->order.kind == ORDER_MOVE_TO)
            one->order.move_to = glms_vec2_add(glms_vec2_rotate(one->order.move_to, turn), shift);
    }
}

void cutting_take_stock(Cutting *cutting) {
    const Placed *first = NULL;
    for (int i = 0; i < cutting->placed.count; i++) {
        const Placed *one = &cutting->placed.items[i];
        if (!one->unit) continue;
        if (!first) first = one;
        cutting->mixed |= one->team != first->team;
    }
    cutting->has_units = first != NULL;
}

void cutting_free(Cutting *cutting) {
    array_free(&cutting->placed);
    *cutting = (Cutting){0};
}

typedef struct Reader {
    Cutting *cutting;
    const Library *library;
    Carried carried;
    Arena *arena;
    Errors *errors;
    ARRAY(const char *) missing; // ids that have been reported
    int left_out, things;
} Reader;

static const void *read_entry(Reader *reader, const Schema *schema, const Node *node) {
    Carried among = {.shelves = reader->carried.shelves};
    Errors found = {0};
    const void *def =
        library_build_keeping(reader->library, schema, node, &among, reader->arena, &found);
    arena_free(&among.trees);
    bool told = !def && reader->errors->messages.count < MOST_FAULTS;
    for (int i = 0; told && i < found.messages.count; i++) {
        // A list of every other unit is no help to a player whose own has gone.
        const char *message = found.messages.items[i], *list = strstr(message, "; use one of");
        if (!list || !strstr(message, "there is no unit")) list = message + strlen(message);
        errors_add(reader->errors, "%.*s", (int)(list - message), message);
    }
    errors_free(&found);
    reader->left_out += !def;
    return def;
}

// A rank of some unit that is gone gets one message.
static bool is_known_missing(Reader *reader, const Node *block) {
    const Node *unit = node_get(block, "unit");
    if (!unit || unit->kind != NODE_SCALAR) return false;
    for (int i = 0; i < reader->missing.count; i++)
        if (!strcmp(reader->missing.items[i], unit->text)) return true;
    return false;
}

static void read_block(Reader *reader, const Node *node, int team) {
    if (is_known_missing(reader, node)) {
        reader->left_out++;
        return;
    }
    const PlacementDef *read = read_entry(reader, &placement_schema, node);
    const Node *unit = node_get(node, "unit");
    if (!read && unit && !reader->carried.shelves && reader->missing.count < MOST_FAULTS &&
        !library_find(reader->library, &unit_schema, unit->text))
        array_push(&reader->missing, unit->text);
    if (!read) return;
    Placeds *placed = &reader->cutting->placed;
    if (placed->count - reader->things + read->count > BATTLE_MAX_UNITS) {
        reader->left_out++;
        if (reader->errors->messages.count < MOST_FAULTS)
            errors_add(reader->errors, "%s:%d:%d: this passes the limit of %d units", node->path,
                       node->line, node->column, BATTLE_MAX_UNITS);
        return;
    }
    PlacementDef block = *read;
    if (isnan(block.facing)) block.facing = team ? PI : 0;
    Spot *spots = NEW(Spot, block.count);
    const MapDef open = {.planar = false};
    placement_spots(&(BattleDef){.map.def = &open}, 0, &block, spots);
    for (int i = 0; i < block.count; i++)
        array_push(placed, (Placed){.unit = block.unit.def,
                                    .team = team,
                                    .at = spots[i].at,
                                    .facing = spots[i].facing,
                                    .height = block.height,
                                    .order = block.order,
                                    .group = block.group});
    free(spots);
}

static void read_thing(Reader *reader, const Node *node) {
    if (reader->things == LAYOUT_MOST_THINGS) {
        reader->left_out++;
        return;
    }
    const ThingDef *thing = read_entry(reader, &thing_schema, node);
    if (!thing) return;
    reader->things++;
    array_push(&reader->cutting->placed, (Placed){.thing = *thing,
                                                  .at = thing->at,
                                                  .facing = thing->facing,
                                                  .height = thing->height});
}

static const Node *first_of(const Node *map, const char *key) {
    const Node *list = node_get(map, key);
    return list && list->kind == NODE_LIST ? list->first : NULL;
}

// A mapping without the entries of its lists, which are read one by one.
static Node *outline_of(const Node *map, Arena *trees) {
    if (map->kind != NODE_MAP) return node_copy(trees, map, NULL);
    Node *outline = node_make(trees, NODE_MAP, "", map);
    for (const Node *child = map->first; child; child = child->next) {
        if (child->kind != NODE_LIST) {
            node_append(trees, outline, child);
            continue;
        }
        Node *list = node_make(trees, NODE_LIST, "", child);
        list->key = child->key;
        bool teams = !strcmp(child->key->text, "teams");
        for (const Node *team = child->first; teams && team; team = team->next)
            node_append(trees, list, outline_of(team, trees));
        node_append(trees, outline, list);
    }
    return outline;
}

// An army file may be a bare list, or have been copied with a level's key above it.
static const Node *as_mapping(const Node *root, Arena *trees) {
    const Node *list = root->kind == NODE_LIST ? root : NULL;
    if (root->count == 1 + (node_get(root, "format") != NULL) && node_get(root, "solution"))
        list = node_get(root, "solution");
    if (!list || !node_get(list->first, "unit")) return root;
    Node *map = node_make(trees, NODE_MAP, "", root);
    node_put(trees, map, "units", list);
    return map;
}

bool cutting_is_file(const Node *root, Arena *arena) {
    const char *folder = path_name(path_whole(arena, path_folder(arena, root->path)));
    root = as_mapping(root, arena);
    if (root->kind != NODE_MAP || node_get(root, "teams")) return false;
    if (node_get(first_of(root, "units"), "unit")) return true;
    // A map may have nothing but `things` too.
    return first_of(root, "things") && !kind_in_folder(folder) &&
           root->count == 1 + (node_get(root, "format") != NULL);
}

static bool read_tree(Reader *reader, const Node *root) {
    Arena *trees = &reader->carried.trees;
    root = as_mapping(root, trees);
    if (!node_get(root, "units") && !node_get(root, "teams") && !node_get(root, "things")) {
        errors_add(reader->errors, "%s: it has no `units` or `things`", root->path);
        return false;
    }
    if (!library_build_keeping(reader->library, &cutting_schema, outline_of(root, trees),
                               &reader->carried, reader->arena, reader->errors))
        return false;
    for (const Node *block = first_of(root, "units"); block; block = block->next)
        read_block(reader, block, 0);
    int index = 0;
    for (const Node *team = first_of(root, "teams"); team; team = team->next, index++)
        for (const Node *block = first_of(team, "units"); block; block = block->next)
            read_block(reader, block, index);
    for (const Node *thing = first_of(root, "things"); thing; thing = thing->next)
        read_thing(reader, thing);
    return true;
}

static bool stands_on_the_right(const Cutting *cutting) {
    float ahead = 0;
    for (int i = 0; i < cutting->placed.count; i++)
        ahead += cutting->placed.items[i].unit ? cosf(cutting->placed.items[i].facing) : 0;
    return !cutting->mixed && ahead < 0 && cutting_middle(&cutting->placed).x > 0;
}

bool cutting_read(Cutting *cutting, const Catalog *catalog, const char *name, const char *text,
                  size_t size, Arena *arena, Errors *errors) {
    Reader reader = {cutting, catalog_library(catalog), .arena = arena, .errors = errors};
    *cutting = (Cutting){0};
    const Node *root = node_parse(name, text, size, &reader.carried.trees, errors);
    bool read = root && read_tree(&reader, root);
    if (reader.left_out > 1) errors_add(errors, "%d entries are left out in all", reader.left_out);
    cutting_take_stock(cutting);
    if (stands_on_the_right(cutting)) cutting_transform(&cutting->placed, PI, (Vec2){{0, 0}});
    cutting_transform(&cutting->placed, 0, glms_vec2_negate(cutting_middle(&cutting->placed)));
    array_free(&reader.missing);
    arena_free(&reader.carried.trees);
    return read;
}
