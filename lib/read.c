// Reading a public battle.
#include "lib/objects.h"
#include "sim/report.h"
#include "units/harm.h"

#include <limits.h>
#include <string.h>

_Static_assert((int)FRACAS_NOBODY == NO_OWNER, "the public header repeats it");
_Static_assert((int)FRACAS_TICKS_PER_SECOND == TICKS_PER_SECOND, "the public header repeats it");

static FracasUnit describe_unit(const Unit *unit, const RulesDef *rules) {
    const Vec3 nowhere = v3(NAN, NAN, NAN);
    Vec3 com = unit->removed ? nowhere : unit->body.center;
    Vec3 velocity = unit->removed ? nowhere : unit->body.velocity;
    return (FracasUnit){.type = unit->def->info.id,
                        .id = unit->id,
                        .team = unit->team,
                        .cost = unit->def->cost,
                        .carrier = unit->carrier,
                        .kills = unit->kills,
                        .health = unit->condition.health,
                        .condition = unit->alive ? condition_share(unit, rules) : 0,
                        .damage_dealt = unit->damage_dealt,
                        .com = {com.x, com.y, com.z},
                        .velocity = {velocity.x, velocity.y, velocity.z},
                        .facing = unit->body.facing,
                        .alive = unit->alive,
                        .mount = unit->is_mount};
}

static void list_units(Call *call, void *context) {
    (void)call;
    BattleObject *object = context;
    const Battlefield *field = battle_field(object->battle);
    array_reserve(&object->units, field->units.count);
    object->units.count = field->units.count;
    for (int id = 0; id < field->units.count; id++)
        object->units.items[id] = describe_unit(&field->units.items[id], field->rules);
}

FracasUnits fracas_battle_units(FracasBattle battle) {
    BattleObject *object = battle_object(battle);
    if (!object || !call_run(list_units, object)) return (FracasUnits){.count = -1};
    return (FracasUnits){object->units.items, object->units.count};
}

static void list_events(Call *call, void *context) {
    (void)call;
    BattleObject *object = context;
    array_reserve(&object->public_events, object->events.count);
    object->public_events.count = object->events.count;
    for (int i = 0; i < object->events.count; i++) {
        const Event *event = &object->events.items[i];
        object->public_events.items[i] =
            (FracasEvent){.type = event_type_name(event->type),
                          .name = event->name,
                          .tick = event->tick,
                          .unit = event->unit,
                          .other = event->other,
                          .damage = event->figures.damage,
                          .point = {event->point.x, event->point.y, event->point.z}};
    }
}

FracasEvents fracas_battle_events(FracasBattle battle) {
    BattleObject *object = battle_object(battle);
    if (!object || !call_run(list_events, object)) return (FracasEvents){.count = -1};
    return (FracasEvents){object->public_events.items, object->public_events.count};
}

static void append(JsonText *text, const char *more) {
    size_t size = strlen(more);
    if (size > (size_t)(INT_MAX / 2 - text->count)) memory_fail("the JSON would pass 1 GB");
    array_reserve(text, text->count + (int)size + 1);
    memcpy(text->items + text->count, more, size + 1);
    text->count += (int)size;
}

// Releases `value`.
static void append_json(JsonText *text, json_t *value) {
    char *dump = json_dumps(value, TO_JSON_DIGITS);
    json_decref(value);
    FREE_ON_FAILURE(dump);
    append(text, memory_require(dump));
    free(dump);
}

static void write_events(Call *call, void *context) {
    (void)call;
    BattleObject *object = context;
    JsonText *text = &object->events_json;
    text->count = 0;
    append(text, "[");
    for (int i = 0; i < object->events.count; i++) {
        if (i > 0) append(text, ", ");
        append_json(text, report_event(&object->events.items[i]));
    }
    append(text, "]");
}

const char *fracas_battle_events_json(FracasBattle battle) {
    BattleObject *object = battle_object(battle);
    return object && call_run(write_events, object) ? object->events_json.items : NULL;
}

FracasResult fracas_battle_result(FracasBattle battle) {
    BattleObject *object = battle_object(battle);
    if (!object)
        return (FracasResult){.ticks = -1, .over = true, .winner = FRACAS_NOBODY, .reason = ""};
    const Result *result = battle_result(object->battle);
    for (int i = 0; i < result->team_count; i++) {
        const TeamResult *team = &result->teams[i];
        object->teams[i] = (FracasTeam){report_team_name(object->battle, i), team->units,
                                        team->alive, team->damage_dealt, team->strength};
    }
    bool over = result->reason != REASON_NONE;
    return (FracasResult){.ticks = result->ticks,
                          .over = over,
                          .winner = result->winner,
                          .reason = over ? reason_name(result->reason) : "",
                          .team_count = result->team_count,
                          .teams = object->teams};
}

static void write_result(Call *call, void *context) {
    (void)call;
    BattleObject *object = context;
    append_json(&object->result_json, report_result(object->battle, object->wall_seconds));
}

const char *fracas_battle_result_json(FracasBattle battle) {
    BattleObject *object = battle_object(battle);
    if (!object) return NULL;
    if (battle_result(object->battle)->reason == REASON_NONE) return "null";
    bool written = object->result_json.count > 0 || call_run(write_result, object);
    return written ? object->result_json.items : NULL;
}

typedef struct Hashing {
    const BattleObject *object;
    uint64_t hash;
} Hashing;

static void take_hash(Call *call, void *context) {
    (void)call;
    Hashing *hashing = context;
    hashing->hash = battle_hash(hashing->object->battle);
}

uint64_t fracas_battle_hash(FracasBattle battle) {
    Hashing hashing = {.object = battle_object(battle)};
    return hashing.object && call_run(take_hash, &hashing) ? hashing.hash : 0;
}

bool fracas_battle_map_size(FracasBattle battle, float size[2]) {
    const BattleObject *object = battle_object(battle);
    if (!object) return false;
    if (!size) return call_refuse("size is NULL");
    const MapDef *map = battle_field(object->battle)->map;
    size[0] = map->size.x;
    size[1] = map->size.y;
    return true;
}
