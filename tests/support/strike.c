#include "tests/support/strike.h"

#include <string.h>

Fight *strike_bench(const char *rules, const char *striker, const char *struck) {
    Fight *fight = fight_parse("rules: %s\n"
                               "teams:\n"
                               "  - units: [{unit: %s, at: [-4, 0], order: idle}]\n"
                               "  - units: [{unit: %s, at: [0, 0], order: idle}]\n",
                               rules, striker, struck);
    fight_run(fight_start(fight, 1), 0.2f);
    return fight;
}

Unit *strike_unit(Fight *fight, int unit) {
    assert_between(unit, 0, fight->field->units.count - 1);
    return &battle_tamper(fight->battle)->units.items[unit];
}

static Hit hit_on(const Fight *fight, const char *name) {
    const Ragdoll *body = &fight_unit(fight, STRUCK)->body;
    int part = skeleton_find(body->skeleton, name);
    assert_at_least(part, 0);
    return (Hit){.attacker = STRIKER,
                 .victim = STRUCK,
                 .part = part,
                 .body = body->parts[part],
                 .weapon = "probe",
                 .point = physics_body(fight->field->physics, body->parts[part])->pose.position,
                 .direction = V3_X,
                 .multiplier = 1,
                 .quality = 1};
}

Hit strike_with(const Fight *fight, const char *weapon, const char *part) {
    const WeaponDef *def = catalog_find(fight_catalog(), &weapon_schema, weapon);
    assert_non_null(def);
    Hit hit = hit_on(fight, part);
    hit.weapon = def->info.id;
    hit.damage_def = &def->damage_def;
    hit.speed = 14;
    hit.mass = def->mass;
    hit.length = def->length;
    hit.multiplier = weapon_def_multiplier(def, 0.1f);
    hit.precision = 1;
    return hit;
}

Hit strike_joules(const Fight *fight, const DamageDef *damage_def, float joules, const char *part) {
    Hit hit = hit_on(fight, part);
    hit.source = SOURCE_PROJECTILE;
    hit.damage_def = damage_def;
    hit.mass = 0.001f; // so light that the reduced mass is its own
    hit.speed = sqrtf(2 * joules / hit.mass);
    return hit;
}

Event strike(Fight *fight, Hit hit) {
    Battlefield *field = battle_tamper(fight->battle);
    Event last = {0};
    field->events.count = 0;
    if (hit.seconds == 0) {
        hit.impulse = reduced_mass(hit.mass, fight_unit(fight, hit.victim)->body.mass) * hit.speed;
        hit.seconds = TICK_SECONDS;
    }
    harm_apply(field, &hit);
    harm_settle(field);
    for (int i = 0; i < field->events.count; i++) {
        array_push(&fight->events, field->events.items[i]);
        if (!last.figures.groups) last = field->events.items[i];
    }
    return last;
}

float strike_damage(const Fight *fight, const char *weapon, int victim) {
    float damage = 0;
    for (int i = 0; i < fight->events.count; i++) {
        const Event *event = &fight->events.items[i];
        if (event->type == EVENT_HIT && strcmp(event->name, weapon) == 0 &&
            (victim == NO_OWNER || event->unit == victim))
            damage += event->figures.damage;
    }
    return damage;
}

const Event *strike_await(Fight *fight, EventType type, float seconds) {
    float end = fight_seconds(fight) + seconds;
    for (int seen = 0; fight_seconds(fight) < end; fight_tick(fight))
        for (; seen < fight->events.count; seen++)
            if (fight->events.items[seen].type == type) return &fight->events.items[seen];
    return NULL;
}

void strike_refused(const Schema *schema, const char *text, const char *expected) {
    Arena arena = {0};
    Errors errors = {0};
    assert_null(
        library_parse(catalog_library(fight_catalog()), schema, "bad.yaml", text, &arena, &errors));
    if (!strstr(errors.messages.items[0], expected))
        fail_msg("'%s' lacks '%s'", errors.messages.items[0], expected);
    errors_free(&errors);
    arena_free(&arena);
}
