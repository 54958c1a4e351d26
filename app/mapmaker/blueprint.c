// Beginning, writing and checking a map's document.
#include "app/mapmaker/blueprint.h"

#include "app/edit/own_files.h"
#include "base/save.h"
#include "base/words.h"

#include <string.h>

static const char FRESH[] = "name: map\n"
                            "size: [96, 72]\n"
                            "ground: {cell: 1%s}\n"
                            "zones:\n"
                            "- {at: [-20, 0], size: [24, 32]}\n"
                            "- {at: [20, 0], size: [24, 32]}\n";
static const char CHECKED[] = "map"; // stands for its file in messages
static const float COARSEST_CELL = 100;

const MapDef *blueprint_fresh_map(int seed, Arena *arena) {
    Errors none = {0};
    const char *hills =
        seed ? arena_printf(arena, ", hills: {height: 6, width: 24, seed: %d}", seed) : "";
    const MapDef *map =
        library_parse(NULL, &map_schema, CHECKED, arena_printf(arena, FRESH, hills), arena, &none);
    errors_free(&none);
    return map;
}

static void furnish(MapDef *map, const Item *const *items, int count, Arena *arena) {
    map->rows.items = ARENA_NEW(arena, ThingRow, count);
    map->plantings.items = ARENA_NEW(arena, Planting, count);
    for (int i = 0; i < count; i++) {
        Item tidy = item_tidied(items[i], map->plantings.count);
        if (tidy.is_decor)
            map->plantings.items[map->plantings.count++] = tidy.planting;
        else
            map->rows.items[map->rows.count++] = tidy.row;
    }
}

// A map on level ground that costs nothing to load.
static MapDef bare_map(Vec2 size, Arena *arena) {
    MapDef map = {0};
    library_defaults(NULL, &map_schema, &map, arena);
    map.size = size;
    map.ground.cell = COARSEST_CELL;
    return map;
}

static MapDef assemble(const Design *design, Arena *arena) {
    MapDef map = design->map, bare = bare_map(design->land.size, arena);
    map.size = bare.size;
    map.ground = bare.ground;
    if (isnan(map.water)) map.water_color = bare.water_color;
    furnish(&map, design->items.items, design->items.count, arena);
    return map;
}

// A row reads best from what it is and where, which its field table has last.
static Node *ordered_row(const Node *row, Arena *arena) {
    static const char *const first[] = {"thing", "kind", "name", "at", NULL};
    Node *ordered = node_make(arena, NODE_MAP, "", NULL);
    for (const char *const *key = first; *key; key++)
        if (node_get(row, *key)) node_append(arena, ordered, node_get(row, *key));
    for (const Node *value = row->first; value; value = value->next)
        if (words_index(value->key->text, first) < 0) node_append(arena, ordered, value);
    return ordered;
}

static const char *text_of(const Document *document, const MapDef *map, Arena *arena) {
    SaveOptions options = {.known = catalog_library(document->catalog), .home = document->home};
    Node *root = save_tree(&map_schema, map, options, arena);
    const Node *rows = node_get(root, "things");
    Node *ordered = node_make(arena, NODE_LIST, "", NULL);
    for (const Node *row = rows ? rows->first : NULL; row; row = row->next)
        node_append(arena, ordered, ordered_row(row, arena));
    if (rows) node_put(arena, root, "things", ordered);
    return node_text(root, arena);
}

static void write(const Document *document, Written *written, Arena *arena) {
    const Design *design = document->version;
    MapDef map = assemble(design, arena);
    land_write(&design->land, document->context, &map, written, arena);
    written->text = text_of(document, &map, arena);
}

static const char *name_of(const Document *document) {
    return ((const Design *)document->version)->map.name;
}

const DocumentKind blueprint_kind = {
    .schema = &map_schema, .size = sizeof(Design), .name = name_of, .write = write};

// A scattering is given the seed that its place in the list stood for, and so keeps it.
static void add_items_of(const MapDef *map, Items *items) {
    for (int i = 0; i < map->rows.count; i++)
        array_push(items, (Item){.row = map->rows.items[i]});
    for (int i = 0; i < map->plantings.count; i++) {
        Item item = {.is_decor = true, .planting = map->plantings.items[i]};
        if (item_is_scattered(&item) && !item.planting.seed) item.planting.seed = i + 1;
        array_push(items, item);
    }
}

static const char *name_of_copy(const Catalog *catalog, const char *name, bool keeps_name,
                                Arena *arena) {
    if (!keeps_name && strncmp(name, "My ", 3) != 0)
        name = arena_printf(arena, "My %s", name + (strncmp(name, "The ", 4) ? 0 : 4));
    return own_free_name(catalog, &map_schema, name, arena);
}

void blueprint_start(Blueprint *blueprint, const Catalog *catalog, const MapDef *map,
                     const char *mods, bool keeps_name) {
    Arena *arena = &blueprint->document.arena;
    Design *design = &blueprint->design;
    const char *id = map->info.path ? own_id(mods, &map_schema, map->info.path, arena) : NULL;
    const char *name = map->name && *map->name ? map->name : map_schema.name;
    *design = (Design){.map = {.name = id ? name : name_of_copy(catalog, name, keeps_name, arena),
                               .about = map->about,
                               .planar = map->planar,
                               .water = map->water,
                               .ground_color = map->ground_color,
                               .cliff_color = map->cliff_color,
                               .water_color = map->water_color,
                               .sky_color = map->sky_color,
                               .haze_color = map->haze_color,
                               .zones = map->zones},
                       .land = land_from_map(map, arena)};
    Items items = {0};
    add_items_of(map, &items);
    Item *kept = ARENA_NEW(arena, Item, items.count);
    design->items.items = ARENA_NEW(arena, const Item *, items.count);
    for (int i = 0; i < items.count; i++) {
        kept[i] = items.items[i];
        design->items.items[design->items.count++] = &kept[i];
    }
    array_free(&items);
    document_start(&blueprint->document, &blueprint_kind, catalog, design, mods, id);
    blueprint->document.context = &blueprint->files;
}

void blueprint_free(Blueprint *blueprint) {
    document_free(&blueprint->document);
    land_files_free(&blueprint->files);
    *blueprint = (Blueprint){0};
}

static const char *cause_of(const char *message, Arena *arena) {
    static const char MARK[] = "warning: ";
    const char *cause = own_cause(message, CHECKED);
    return arena_printf(arena, "%s",
                        cause + (strncmp(cause, MARK, strlen(MARK)) ? 0 : strlen(MARK)));
}

Appraisal blueprint_appraise(const Blueprint *blueprint, Arena *arena) {
    Errors found = {0};
    const Document *document = &blueprint->document;
    MapDef map = assemble(&blueprint->design, &found.arena);
    library_parse(catalog_library(document->catalog), &map_schema, CHECKED,
                  text_of(document, &map, &found.arena), &found.arena, &found);
    Appraisal appraisal = {.warnings = found.warnings.count};
    if (found.messages.count) appraisal.problem = cause_of(found.messages.items[0], arena);
    if (found.warnings.count) appraisal.warning = cause_of(found.warnings.items[0], arena);
    errors_free(&found);
    return appraisal;
}

const MapDef *blueprint_load(const Blueprint *blueprint, const char *folder, Arena *arena,
                             Errors *errors) {
    const Document *document = &blueprint->document;
    const char *path = arena_printf(arena, "%s/trial.yaml", folder);
    if (document_store(document, &map_schema, path, errors) != STORED_WHOLE) return NULL;
    return library_read(catalog_library(document->catalog), &map_schema, path, arena, errors);
}

const char *blueprint_clip(const Blueprint *blueprint, const Items *items, Arena *arena) {
    MapDef map = bare_map(glms_vec2_fill(LAND_MOST_SIDE), arena);
    const Item **pointers = ARENA_NEW(arena, const Item *, items->count);
    for (int i = 0; i < items->count; i++)
        pointers[i] = &items->items[i];
    furnish(&map, pointers, items->count, arena);
    return text_of(&blueprint->document, &map, arena);
}

void blueprint_unclip(Blueprint *blueprint, const char *text, Items *items, Errors *errors) {
    Document *document = &blueprint->document;
    const MapDef *map = library_parse(catalog_library(document->catalog), &map_schema, "the copy",
                                      text, &document->arena, errors);
    if (map) add_items_of(map, items);
}
