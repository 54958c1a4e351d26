// The changes to a map's items, zones and size.
#include "app/mapmaker/blueprint.h"

#include <string.h>

enum { CENTIMETRES = 100 };

static const float LEAST_ZONE_M = 1, LEAST_CUT_ZONE_M = 4;

void chosen_set(Chosen *chosen, int item, bool on) {
    while (chosen->count <= item)
        array_push(chosen, false);
    chosen->items[item] = on;
}

int chosen_count(const Chosen *chosen) {
    int count = 0;
    for (int i = 0; i < chosen->count; i++)
        count += chosen->items[i];
    return count;
}

void blueprint_gather(const Blueprint *blueprint, const Chosen *chosen, Items *items) {
    for (int i = 0; i < blueprint->design.items.count; i++)
        if (chosen_has(chosen, i)) array_push(items, *blueprint->design.items.items[i]);
}

static const Item *kept(Blueprint *blueprint, Item item) {
    Item *copy = ARENA_NEW(&blueprint->document.arena, Item, 1);
    *copy = item;
    return copy;
}

// Gives the design a list of its own with room for `more`, and leaves it empty.
static void renew_list(Blueprint *blueprint, int more) {
    Design *design = &blueprint->design;
    design->items.items =
        ARENA_NEW(&blueprint->document.arena, const Item *, design->items.count + more);
    design->items.count = 0;
}

static void append(Blueprint *blueprint, const Item *item) {
    blueprint->design.items.items[blueprint->design.items.count++] = item;
}

// Why the design is worse than `before`, which it then goes back to; or NULL.
static const char *take_back_if_worse(Blueprint *blueprint, Design before, Arena *arena) {
    Design after = blueprint->design;
    Appraisal now = blueprint_appraise(blueprint, arena);
    if (!now.problem && !now.warning) return NULL;
    blueprint->design = before;
    Appraisal was = blueprint_appraise(blueprint, arena);
    if (!was.problem && now.problem) return now.problem;
    if (!was.problem && now.warnings > was.warnings) return now.warning;
    blueprint->design = after;
    return NULL;
}

const char *blueprint_replace(Blueprint *blueprint, Chosen *chosen, const Items *items,
                              Arena *arena) {
    const Design before = blueprint->design;
    if (!items->count && !chosen_count(chosen)) return NULL;
    for (int i = 0; i < items->count; i++)
        if (!items->items[i].is_decor && !item_is_within(&items->items[i], before.land.size))
            return "that is off the map";
    Chosen placed = {0};
    renew_list(blueprint, items->count);
    for (int i = 0, next = 0; i < before.items.count || next < items->count; i++) {
        if (i < before.items.count && !chosen_has(chosen, i)) {
            append(blueprint, before.items.items[i]);
        } else if (next < items->count) {
            chosen_set(&placed, blueprint->design.items.count, true);
            append(blueprint, kept(blueprint, items->items[next++]));
        }
    }
    const char *refusal = take_back_if_worse(blueprint, before, arena);
    array_free(refusal ? &placed : chosen);
    if (refusal) return refusal;
    *chosen = placed;
    document_changed(&blueprint->document, NULL);
    return NULL;
}

void blueprint_set_item(Blueprint *blueprint, int index, Item item, const char *gesture) {
    const Design before = blueprint->design;
    renew_list(blueprint, 0);
    for (int i = 0; i < before.items.count; i++)
        append(blueprint, i == index ? kept(blueprint, item) : before.items.items[i]);
    document_changed(&blueprint->document, gesture);
}

// One that would hang over an edge is moved in, and then cut.
static Deployment fitted(Deployment zone, Vec2 map) {
    for (int axis = 0; axis < 2; axis++) {
        float size = clampf(zone.size.raw[axis], LEAST_ZONE_M, map.raw[axis]);
        float room = (map.raw[axis] - size) / 2;
        zone.size.raw[axis] = item_round(size, CENTIMETRES);
        zone.at.raw[axis] = item_round(clampf(zone.at.raw[axis], -room, room), CENTIMETRES);
    }
    return zone;
}

// Moving it in whole would pile it on the others, so it loses what is past the edge.
static Deployment cut_to(Deployment zone, Vec2 map) {
    for (int axis = 0; axis < 2; axis++) {
        float edge = map.raw[axis] / 2, half = zone.size.raw[axis] / 2;
        float low = maxf(zone.at.raw[axis] - half, -edge),
              high = minf(zone.at.raw[axis] + half, edge);
        zone.at.raw[axis] = (low + high) / 2;
        zone.size.raw[axis] = maxf(high - low, minf(2 * half, minf(LEAST_CUT_ZONE_M, edge)));
    }
    return fitted(zone, map);
}

static Deployment *own_zones(Blueprint *blueprint) {
    MapDef *map = &blueprint->design.map;
    Deployment *zones = ARENA_NEW(&blueprint->document.arena, Deployment, MAP_MAX_ZONES);
    for (int i = 0; i < map->zones.count; i++)
        zones[i] = map->zones.items[i];
    return map->zones.items = zones;
}

void blueprint_set_zone(Blueprint *blueprint, int team, Deployment zone, const char *gesture) {
    MapDef *map = &blueprint->design.map;
    if (team > map->zones.count || team >= MAP_MAX_ZONES) return;
    zone = fitted(zone, blueprint->design.land.size);
    if (team < map->zones.count && glms_vec2_eqv(zone.at, map->zones.items[team].at) &&
        glms_vec2_eqv(zone.size, map->zones.items[team].size))
        return;
    own_zones(blueprint)[team] = zone;
    map->zones.count = maxi(map->zones.count, team + 1);
    document_changed(&blueprint->document, gesture);
}

void blueprint_remove_zone(Blueprint *blueprint, int team) {
    MapDef *map = &blueprint->design.map;
    if (team >= map->zones.count) return;
    Deployment *zones = own_zones(blueprint);
    memmove(zones + team, zones + team + 1, (size_t)(--map->zones.count - team) * sizeof *zones);
    document_changed(&blueprint->document, NULL);
}

static bool has_left(Vec2 at, Vec2 before, Vec2 after) {
    bool was_on = fabsf(at.x) <= before.x / 2 && fabsf(at.y) <= before.y / 2;
    return was_on && (fabsf(at.x) > after.x / 2 || fabsf(at.y) > after.y / 2);
}

// Drops the copies that have left the map from both ends of a line, and returns how many it has
// still. Clouds and their like, which never stood on it, stay.
static int trim(Item *item, Vec2 before, Vec2 after) {
    int *count = item->is_decor ? &item->planting.count : &item->row.count;
    if (item->is_decor && (item->planting.absolute || item_is_scattered(item))) return *count;
    Vec2 first = item->is_decor ? item->planting.at : item->row.thing.at;
    Vec2 step = item->is_decor ? item->planting.step : glms_vec2(item->row.step);
    int skipped = 0;
    while (*count && has_left(glms_vec2_muladds(step, (float)(*count - 1), first), before, after))
        --*count;
    while (skipped < *count &&
           has_left(glms_vec2_muladds(step, (float)skipped, first), before, after))
        skipped++;
    if (skipped) item_move(item, glms_vec2_scale(step, (float)skipped));
    if (skipped && !item->is_decor) item_raise(item, item->row.step.z * (float)skipped);
    return *count -= skipped;
}

int blueprint_resize(Blueprint *blueprint, Vec2 size) {
    const Design before = blueprint->design;
    Design *design = &blueprint->design;
    size = glms_vec2_clamp(size, LAND_LEAST_SIDE, LAND_MOST_SIDE);
    if (glms_vec2_eqv(size, before.land.size)) return 0;
    design->land = land_resized(&before.land, size, &blueprint->document.arena);
    renew_list(blueprint, 0);
    int lost = 0;
    for (int i = 0; i < before.items.count; i++) {
        Item item = *before.items.items[i];
        int had = item.is_decor ? item.planting.count : item.row.count;
        int has = trim(&item, before.land.size, size);
        lost += has < had;
        if (has) append(blueprint, has < had ? kept(blueprint, item) : before.items.items[i]);
    }
    Deployment *zones = own_zones(blueprint);
    for (int team = 0; team < design->map.zones.count; team++)
        zones[team] = cut_to(zones[team], size);
    document_changed(&blueprint->document, NULL);
    return lost;
}
