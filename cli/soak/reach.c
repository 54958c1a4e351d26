#include "cli/soak/reach.h"

#include "base/save.h"
#include "sim/script.h"

#include <string.h>

static const char *const family_names[FAMILY_COUNT] = {"feature", "solver", "ending",  "event",
                                                       "cue",     "when",   "control", "trigger",
                                                       "effect",  "status", "met",     "broken"};

static const char *const feature_names[FEATURE_COUNT] = {
    "changed_map", "cue",    "command", "possession", "hand", "status_file", "breakage",
    "explosive",   "hazard", "mover",   "drowning",   "copy", "second_fight"};

static const char *key_at(const Schema *schema, int index) {
    return index < schema->field_count ? schema->fields[index].name : NULL;
}

// The name of a family's member; NULL for the one after its last.
static const char *member_name(Family family, int index) {
    switch (family) {
    case FAMILY_FEATURE:
        return index < FEATURE_COUNT ? feature_names[index] : NULL;
    case FAMILY_SOLVER:
        return solver_names[index];
    case FAMILY_ENDING:
        return index < REASON_STALEMATE ? reason_name((Reason)(index + 1)) : NULL;
    case FAMILY_EVENT:
        return index < EVENT_TYPE_COUNT ? event_type_name((EventType)index) : NULL;
    case FAMILY_CUE:
        return key_at(&cue_schema, index);
    case FAMILY_WHEN:
        return key_at(&when_schema, index);
    case FAMILY_CONTROL:
        return key_at(schema_field(&cue_schema, "control")->schema, index);
    case FAMILY_TRIGGER:
        return schema_field(&ability_schema, "trigger")->choices[index];
    case FAMILY_EFFECT:
        return index + 1 < EFFECT_COUNT ? effect_name((Effect)(index + 1)) : NULL;
    case FAMILY_STATUS:
        return index < STATUS_COUNT ? status_kinds[index].info.id : NULL;
    default:
        return schema_field(&thing_schema, "kind")->choices[index];
    }
}

static void mark(Reached *reach, Family family, unsigned index) {
    reach->bits[family] |= (uint64_t)1 << index;
}

static void mark_named(Reached *reach, Family family, const char *name) {
    const char *member;
    for (int i = 0; name && (member = member_name(family, i)); i++)
        if (!strcmp(member, name)) mark(reach, family, (unsigned)i);
}

void reach_mark(Reached *reach, Feature feature) {
    mark(reach, FAMILY_FEATURE, feature);
}

static void mark_keys(Reached *reach, Family family, const Node *map) {
    for (const Node *value = map ? map->first : NULL; value; value = value->next)
        mark_named(reach, family, value->key->text);
}

static bool was_skipped(const Battlefield *field, int cue) {
    for (int i = 0; i < field->events.count; i++)
        if (field->events.items[i].type == EVENT_SKIPPED && field->events.items[i].cue == cue)
            return true;
    return false;
}

static void watch_script(Reached *reach, const Battle *battle) {
    const Script *script = battle_script(battle);
    const BattleDef *def = battle_def(battle);
    if (script->hand.clutches.count) reach_mark(reach, FEATURE_HAND);
    for (int i = 0; i < script->played.count; i++) {
        int number = script->played.items[i];
        const CueDef *cue = script_cue(script, def, number);
        if (was_skipped(battle_field(battle), number)) continue;
        Arena arena = {0};
        const Node *keys = save_tree(&cue_schema, cue, (SaveOptions){0}, &arena);
        mark_keys(reach, FAMILY_CUE, keys);
        mark_keys(reach, FAMILY_WHEN, node_get(keys, "when"));
        mark_keys(reach, FAMILY_CONTROL, node_get(keys, "control"));
        arena_free(&arena);
        CueDef nameless = *cue;
        nameless.name = "";
        if (!cue_lacks_action(&nameless))
            reach_mark(reach, number < def->script.count ? FEATURE_CUE : FEATURE_COMMAND);
    }
}

static void watch_unit(Reached *reach, const Battlefield *field, const Unit *unit) {
    if (unit->alive && unit->possessed) reach_mark(reach, FEATURE_POSSESSION);
    for (int i = 0; i < unit->statuses.count; i++) {
        StatusKind kind = unit->statuses.items[i].kind;
        if (kind == STATUS_FROM_FILE)
            reach_mark(reach, FEATURE_STATUS_FILE);
        else
            mark(reach, FAMILY_STATUS, kind);
    }
    for (int i = 0; i < unit->abilities.slots.count; i++) {
        const AbilityState *slot = &unit->abilities.slots.items[i];
        if (slot->uses) mark(reach, FAMILY_TRIGGER, slot->def->trigger);
    }
    int count;
    const Impact *impacts = physics_impacts(field->physics, unit->body.group, &count);
    for (int i = 0; i < count; i++) {
        int number = world_thing_tagged(field->world, impacts[i].tag_b);
        if (number < 0) continue;
        const ThingDef *thing = world_thing(field->world, number);
        mark(reach, FAMILY_MET, thing->kind);
        if (thing->moves) reach_mark(reach, FEATURE_MOVER);
    }
}

// An event knows a thing by a label, which several may share.
static void watch_things(Reached *reach, const World *world, const Event *event) {
    int count;
    const int *lively = world_lively_things(world, &count);
    for (int i = 0; i < count; i++) {
        const ThingDef *thing = world_thing(world, lively[i]);
        if (strcmp(thing_label(thing), event->name) != 0) continue;
        if (event->type == EVENT_HIT && thing->hurts) {
            reach_mark(reach, FEATURE_HAZARD);
            mark(reach, FAMILY_MET, thing->kind);
        }
        if (event->type != EVENT_SMASH || !world_thing_state(world, lively[i])->gone) continue;
        reach_mark(reach, FEATURE_BREAKAGE);
        mark(reach, FAMILY_BROKEN, thing->kind);
        if (thing->explodes) reach_mark(reach, FEATURE_EXPLOSIVE);
    }
}

static void watch_event(Reached *reach, const Battlefield *field, const Event *event) {
    mark(reach, FAMILY_EVENT, event->type);
    if (event->type == EVENT_ABILITY) mark_named(reach, FAMILY_EFFECT, event->name);
    if (event->type == EVENT_DEATH && !strcmp(event->name, "drowned"))
        reach_mark(reach, FEATURE_DROWNING);
    if (event->type == EVENT_SMASH || (event->type == EVENT_HIT && event->other == NO_OWNER))
        watch_things(reach, field->world, event);
}

void reach_watch(Reached *reach, const Battle *battle) {
    const Battlefield *field = battle_field(battle);
    Reason reason = battle_result(battle)->reason;
    mark(reach, FAMILY_SOLVER, battle_def(battle)->solver);
    if (reason != REASON_NONE) mark(reach, FAMILY_ENDING, reason - 1);
    if (!field->map->info.shipped) reach_mark(reach, FEATURE_CHANGED_MAP);
    watch_script(reach, battle);
    for (int i = 0; i < field->units.count; i++)
        if (!field->units.items[i].removed) watch_unit(reach, field, &field->units.items[i]);
    for (int i = 0; i < field->events.count; i++)
        watch_event(reach, field, &field->events.items[i]);
}

json_t *reach_to_json(const Reached *reach) {
    json_t *object = json_object();
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        if (!reach->bits[family]) continue;
        json_t *names = json_array();
        for (int i = 0; member_name(family, i); i++)
            if (reach->bits[family] >> i & 1)
                json_array_append_new(names, json_string(member_name(family, i)));
        json_object_set_new(object, family_names[family], names);
    }
    return object;
}

Reached reach_from_json(const json_t *object) {
    Reached reach = {0};
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        const json_t *names = json_object_get(object, family_names[family]);
        for (size_t i = 0; i < json_array_size(names); i++)
            mark_named(&reach, family, json_string_value(json_array_get(names, i)));
    }
    return reach;
}

void reach_tally(ReachTally *tally, Reached reach) {
    for (Family family = 0; family < FAMILY_COUNT; family++)
        for (int i = 0; i < FAMILY_MOST_MEMBERS; i++)
            tally->battles[family][i] += (int)(reach.bits[family] >> i & 1);
}

json_t *reach_tally_to_json(const ReachTally *tally) {
    json_t *object = json_object();
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        json_t *counts = json_object();
        for (int i = 0; member_name(family, i); i++)
            json_object_set_new(counts, member_name(family, i),
                                json_integer(tally->battles[family][i]));
        json_object_set_new(object, family_names[family], counts);
    }
    return object;
}
