#include "view/landscape.h"

#include "base/hash.h"

#include <string.h>

static const float TURF_MOST_CELL_M = 12;
static const float FOCUS_MOST_M = 120;
enum { TURF_LEAST_ALPHA = 136 }; // from which the shader shows no rock

static const MapAsset *map_of(const Landscaper *landscaper) {
    return &landscaper->mesh.lattice.assets->map;
}

static bool is_of_kind(const Landscaper *landscaper, const GroundVertex corners[3], GroundKind kind,
                       bool distant) {
    const MapAsset *map = map_of(landscaper);
    Vec3 a = corners[0].position, b = corners[1].position, c = corners[2].position;
    if (kind == GROUND_CASTER)
        return !distant && v3_dot(v3_cross(v3_sub(b, a), v3_sub(c, a)), TO_SUN) < 0;
    if (minf(minf(a.z, b.z), c.z) < map->water + BEACH_M) return kind == GROUND_WET;
    if (distant) return kind == GROUND_DISTANT;
    bool turf = mini(mini(corners[0].color.a, corners[1].color.a), corners[2].color.a) >=
                    TURF_LEAST_ALPHA &&
                (float)landscaper->mesh.lattice.stride * map->terrain.cell <= TURF_MOST_CELL_M;
    return kind == (turf ? GROUND_TURF : GROUND_ROCKY);
}

// Copies the mesh's triangles of one kind to the end of the landscape's.
static GroundPatch add_patch(Landscaper *landscaper, GroundKind kind, bool distant) {
    Landscape *landscape = &landscaper->landscape;
    int first = landscape->triangles.count;
    Vec3 low = glms_vec3_broadcast(INFINITY), high = glms_vec3_broadcast(-INFINITY);
    for (int i = 0; i < landscaper->mesh.triangles.count; i += 3) {
        const GroundVertex *corners = &landscaper->mesh.triangles.items[i];
        if (!is_of_kind(landscaper, corners, kind, distant)) continue;
        for (int k = 0; k < 3; k++) {
            array_push(&landscape->triangles, corners[k]);
            low = glms_vec3_minv(low, corners[k].position);
            high = glms_vec3_maxv(high, corners[k].position);
        }
    }
    if (landscape->triangles.count == first) return (GroundPatch){.first = first};
    return (GroundPatch){v3_lerp(low, high, 0.5f), v3_distance(low, high) / 2, first,
                         landscape->triangles.count - first};
}

static uint64_t hash_vertices(const GroundVertex *vertices, int count) {
    _Static_assert(sizeof *vertices % sizeof(uint64_t) == 0, "a vertex is hashed in words");
    uint64_t hash = HASH_START, words[sizeof *vertices / sizeof(uint64_t)];
    for (int i = 0; i < count; i++) {
        memcpy(words, &vertices[i], sizeof words);
        for (int k = 0; k < COUNT_OF(words); k++)
            hash = hash_number(hash, words[k]);
    }
    return hash;
}

// A block goes back where it was if it fits. One that has outgrown that stays at the end, with room
// to grow again, so the gaps that it leaves add up to no more than twice its size.
static void settle(Landscape *landscape, GroundBlock *block, int made_at) {
    block->count = landscape->triangles.count - made_at;
    if (block->count <= block->room) {
        if (block->count)
            memcpy(landscape->triangles.items + block->first, landscape->triangles.items + made_at,
                   (size_t)block->count * sizeof(GroundVertex));
        landscape->triangles.count = made_at;
    } else {
        block->first = made_at;
        block->room = block->room ? block->count + block->count / 2 : block->count;
        array_reserve(&landscape->triangles, made_at + block->room);
        landscape->triangles.count = made_at + block->room;
    }
    for (int kind = 0; kind < GROUND_KIND_COUNT; kind++)
        block->patches[kind].first += block->first - made_at;
    block->hash =
        block->count ? hash_vertices(landscape->triangles.items + block->first, block->count) : 0;
}

static void make_block(Landscaper *landscaper, int index) {
    GroundBlock *block = &landscaper->landscape.blocks.items[index];
    LandMesh *mesh = &landscaper->mesh;
    int peak = index - landscaper->terrain_blocks, made_at = landscaper->landscape.triangles.count;
    mesh->triangles.count = 0;
    if (peak < 0)
        block->rim = land_mesh_add_block(mesh, index % landscaper->across * BLOCK_CELLS,
                                         index / landscaper->across * BLOCK_CELLS);
    else if (peak < HORIZON_PEAKS)
        land_mesh_add_peak(mesh, peak);
    else if (!isnan(map_of(landscaper)->water))
        land_mesh_add_sea_bed(mesh);
    for (GroundKind kind = 0; kind < GROUND_KIND_COUNT; kind++)
        block->patches[kind] = add_patch(landscaper, kind, peak >= 0);
    settle(&landscaper->landscape, block, made_at);
}

// Marks the blocks that hold any of a box of the lattice's cells, or only those with a rim.
static void spoil_blocks(Landscaper *landscaper, GridBox cells, bool rims) {
    const Lattice *lattice = &landscaper->mesh.lattice;
    int right = mini(cells.last[0], lattice->columns - 1) / BLOCK_CELLS;
    int top = mini(cells.last[1], lattice->rows - 1) / BLOCK_CELLS;
    for (int y = maxi(cells.first[1], 0) / BLOCK_CELLS; y <= top; y++)
        for (int x = maxi(cells.first[0], 0) / BLOCK_CELLS; x <= right; x++) {
            int index = y * landscaper->across + x;
            landscaper->stale_blocks[index] |=
                !rims || landscaper->landscape.blocks.items[index].rim;
        }
}

// Marks the corners whose way to the sun passes over a box of the lattice's corners.
static void spoil_sunshine(Landscaper *landscaper, GridBox box) {
    const Lattice *lattice = &landscaper->mesh.lattice;
    for (int i = 0; i <= LATTICE_SUN_STEPS; i++) {
        int dx = (int)floorf(-TO_SUN.x * (float)i), dy = (int)floorf(-TO_SUN.y * (float)i);
        int left = maxi(box.first[0] + dx - 1, 0),
            right = mini(box.last[0] + dx + 2, lattice->columns);
        int top = mini(box.last[1] + dy + 2, lattice->rows);
        for (int y = maxi(box.first[1] + dy - 1, 0); y <= top && left <= right; y++)
            memset(landscaper->stale_sunshine + y * (lattice->columns + 1) + left, true,
                   (size_t)(right + 1 - left) * sizeof(bool));
    }
}

void landscape_reshape(Landscaper *landscaper, GridBox corners) {
    Lattice *lattice = &landscaper->mesh.lattice;
    const Terrain *terrain = &map_of(landscaper)->terrain;
    for (int y = corners.first[1]; y <= corners.last[1]; y++)
        for (int x = corners.first[0]; x <= corners.last[0]; x++)
            lattice->top = fmaxf(lattice->top, terrain->heights[y * terrain->columns + x]);
    GridBox box, cells;
    for (int axis = 0; axis < 2; axis++) {
        box.first[axis] = corners.first[axis] / lattice->stride;
        box.last[axis] = (corners.last[axis] + lattice->stride - 1) / lattice->stride;
        // A corner's normal goes by its neighbours, and a cell's cliffs by the cells beside it.
        cells.first[axis] = box.first[axis] - 2;
        cells.last[axis] = box.last[axis] + 1;
    }
    spoil_blocks(landscaper, cells, false);
    spoil_sunshine(landscaper, box);
}

static void lay_paint(Landscaper *landscaper) {
    const GroundPaint *paint = &map_of(landscaper)->paint;
    const Terrain *terrain = &map_of(landscaper)->terrain;
    GroundLayer *layer = &landscaper->landscape.paint;
    *layer = (GroundLayer){paint->columns, paint->rows, paint->pixels, .hashes = layer->hashes};
    const int cells[] = {terrain->columns - 1, terrain->rows - 1};
    const int pixels[] = {paint->columns, paint->rows};
    for (int axis = 0; axis < 2; axis++) {
        float pixel = terrain->cell * (float)cells[axis] / (float)maxi(pixels[axis] - 1, 1);
        layer->corner.raw[axis] = terrain->origin.raw[axis] - pixel / 2;
        layer->size.raw[axis] = pixel * (float)pixels[axis];
    }
    ground_layer_touch_all(layer);
}

void landscape_repaint(Landscaper *landscaper, GridBox pixels) {
    GroundLayer *layer = &landscaper->landscape.paint;
    if (!layer->pixels) lay_paint(landscaper);
    ground_layer_touch(layer, pixels);
    const Terrain *terrain = &map_of(landscaper)->terrain;
    const int cells[] = {terrain->columns - 1, terrain->rows - 1};
    const int gaps[] = {maxi(layer->columns - 1, 1), maxi(layer->rows - 1, 1)};
    int stride = landscaper->mesh.lattice.stride;
    GridBox box;
    for (int axis = 0; axis < 2; axis++) {
        box.first[axis] = (pixels.first[axis] - 1) * cells[axis] / gaps[axis] / stride - 1;
        box.last[axis] = (pixels.last[axis] + 1) * cells[axis] / gaps[axis] / stride;
    }
    spoil_blocks(landscaper, box, true);
}

void landscape_restyle(Landscaper *landscaper, bool terrain) {
    const MapAsset *map = map_of(landscaper);
    Landscape *landscape = &landscaper->landscape;
    landscape->water = map->water;
    landscape->turf_color = map->ground_color;
    landscape->water_color = map->water_color;
    landscape->sky_color = map->sky_color;
    landscape->haze_color = map->haze_color;
    for (int i = terrain ? 0 : landscaper->terrain_blocks; i < landscape->blocks.count; i++)
        landscaper->stale_blocks[i] = true;
}

static int corner_count(const Lattice *lattice) {
    return lattice->columns ? (lattice->columns + 1) * (lattice->rows + 1) : 0;
}

static void catch_up_sunshine(Landscaper *landscaper) {
    LandMesh *mesh = &landscaper->mesh;
    int across = mesh->lattice.columns + 1, count = corner_count(&mesh->lattice);
    for (int i = 0; i < count; i++) {
        if (!landscaper->stale_sunshine[i]) continue;
        landscaper->stale_sunshine[i] = false;
        int x = i % across, y = i / across;
        float share = lattice_sunshine(&mesh->lattice, x, y);
        if (share == mesh->sunshine[i]) continue;
        mesh->sunshine[i] = share;
        spoil_blocks(landscaper, (GridBox){{x - 1, y - 1}, {x, y}}, false);
    }
}

int landscape_catch_up(Landscaper *landscaper) {
    catch_up_sunshine(landscaper);
    int made = 0;
    for (int i = 0; i < landscaper->landscape.blocks.count; i++) {
        if (!landscaper->stale_blocks[i]) continue;
        landscaper->stale_blocks[i] = false;
        make_block(landscaper, i);
        made++;
    }
    return made;
}

void landscape_start(Landscaper *landscaper, Lattice lattice) {
    landscape_free(landscaper);
    landscaper->mesh.lattice = lattice;
    landscaper->across = (lattice.columns + BLOCK_CELLS - 1) / BLOCK_CELLS;
    landscaper->terrain_blocks =
        landscaper->across * ((lattice.rows + BLOCK_CELLS - 1) / BLOCK_CELLS);
    int corners = corner_count(&lattice);
    int blocks = corners ? landscaper->terrain_blocks + HORIZON_PEAKS + 1 : 0;
    for (int i = 0; i < blocks; i++)
        array_push(&landscaper->landscape.blocks, (GroundBlock){0});
    landscaper->mesh.sunshine = NEW(float, corners + 1);
    landscaper->stale_sunshine = NEW(bool, corners + 1);
    landscaper->stale_blocks = NEW(bool, blocks + 1);
    memset(landscaper->stale_sunshine, true, (size_t)corners * sizeof(bool));
    if (lattice.assets->map.paint.pixels) lay_paint(landscaper);
    landscape_restyle(landscaper, true);
    landscape_catch_up(landscaper);
}

void landscape_free(Landscaper *landscaper) {
    array_free(&landscaper->landscape.triangles);
    array_free(&landscaper->landscape.blocks);
    ground_layer_free(&landscaper->landscape.paint);
    array_free(&landscaper->mesh.triangles);
    free(landscaper->mesh.sunshine);
    free(landscaper->stale_sunshine);
    free(landscaper->stale_blocks);
    *landscaper = (Landscaper){0};
}

// The distance to the ground a little below the picture's centre.
static float find_focus(const Assets *assets, const DrawList *list) {
    Vec3 eye = list->camera.position;
    float ground = assets_ground(assets, eye.x, eye.y),
          height = eye.z - (isnan(ground) ? 0 : ground);
    float dip = sinf(maxf(-list->camera.pitch, 0) + list->camera.fov / 8);
    return clampf(height / dip, 2, FOCUS_MOST_M + maxf(height, 0));
}

void landscape_draw(const Landscaper *landscaper, DrawList *list, float seconds) {
    list->landscape = &landscaper->landscape;
    list->seconds = seconds;
    list->focus = find_focus(landscaper->mesh.lattice.assets, list);
}
