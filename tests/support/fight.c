#include "tests/support/fight.h"

#include <stdio.h>
#include <string.h>

static void fail_on(Errors *errors) {
    for (int i = 0; i < errors->messages.count; i++)
        print_error("%s\n", errors->messages.items[i]);
    assert_int_equal(errors->messages.count, 0);
    errors_free(errors);
}

const Catalog *fight_catalog(void) {
    static Catalog *catalog;
    if (catalog) return catalog;
    Errors errors = {0};
    catalog = catalog_load((const char *[]){SOURCE_DIR "/data"}, 1, &errors);
    fail_on(&errors);
    return catalog;
}

const UnitDef *fight_kind(const char *id) {
    const UnitDef *kind = catalog_find(fight_catalog(), &unit_schema, id);
    if (!kind) fail_msg("there is no unit %s", id);
    return kind;
}

Fight *fight_parse(const char *format, ...) {
    char text[16384];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert_at_most(length, sizeof text - 1);
    Fight *fight = NEW(Fight, 1);
    Errors errors = {0};
    fight->def = battle_def_parse(fight_catalog(), "test.yaml", text, &fight->arena, &errors);
    fail_on(&errors);
    return fight;
}

Fight *fight_scene(const char *name) {
    Fight *fight = NEW(Fight, 1);
    Errors errors = {0};
    const char *path = arena_printf(&fight->arena, SOURCE_DIR "/tests/scenes/%s.yaml", name);
    fight->def = battle_def_load(fight_catalog(), path, &fight->arena, &errors);
    fail_on(&errors);
    return fight;
}

Fight *fight_start(Fight *fight, int seed) {
    return fight_start_with(fight, seed, (BattleOptions){.threads = 1});
}

Fight *fight_start_with(Fight *fight, int seed, BattleOptions options) {
    battle_destroy(fight->battle);
    fight->def->seed = seed;
    fight->battle = battle_create(fight->def, options);
    fight->field = battle_field(fight->battle);
    fight->result = battle_result(fight->battle);
    fight->events.count = 0;
    return fight;
}

bool fight_tick(Fight *fight) {
    battle_tick(fight->battle);
    for (int i = 0; i < fight->field->events.count; i++)
        array_push(&fight->events, fight->field->events.items[i]);
    return fight->result->reason == REASON_NONE;
}

void fight_run(Fight *fight, float seconds) {
    for (int tick = 0; (float)tick + 0.5f < seconds * TICKS_PER_SECOND; tick++)
        if (!fight_tick(fight)) return;
}

void fight_run_on(Fight *fight, float seconds) {
    for (int tick = 0; (float)tick < seconds * TICKS_PER_SECOND; tick++)
        fight_tick(fight);
}

void fight_command(Fight *fight, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(&fight->arena, format, arguments);
    va_end(arguments);
    Errors errors = {0};
    const CueDef *cue = cue_parse(fight_catalog(), NULL, "command", text, &fight->arena, &errors);
    if (cue) battle_command(fight->battle, cue, &errors);
    fail_on(&errors);
}

void fight_control(Fight *fight, int unit, const Intent *intent) {
    Errors errors = {0};
    CueDef cue = cue_control(unit, intent);
    battle_command(fight->battle, &cue, &errors);
    fail_on(&errors);
}

float fight_seconds(const Fight *fight) {
    return (float)fight->field->tick / TICKS_PER_SECOND;
}

const Unit *fight_unit(const Fight *fight, int unit) {
    assert_between(unit, 0, fight->field->units.count - 1);
    return &fight->field->units.items[unit];
}

Vec3 fight_point(const Fight *fight, int id, const char *name) {
    const Unit *unit = fight_unit(fight, id);
    NamedPoint points[UNIT_MAX_POINTS];
    int count = unit_points(fight->field, unit, points);
    for (int i = 0; i < count; i++)
        if (strcmp(points[i].name, name) == 0) return points[i].position;
    fail_msg("unit %d has no point %s", id, name);
    return V3_ZERO;
}

int fight_count(const Fight *fight, EventType type, int unit) {
    int count = 0;
    for (int i = 0; i < fight->events.count; i++) {
        const Event *event = &fight->events.items[i];
        count += event->type == type && (unit == NO_OWNER || event->unit == unit);
    }
    return count;
}

void fight_end(Fight *fight) {
    battle_destroy(fight->battle);
    array_free(&fight->events);
    arena_free(&fight->arena);
    free(fight);
}
