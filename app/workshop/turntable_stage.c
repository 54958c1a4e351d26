#include "app/workshop/turntable_stage.h"

#include "base/hash.h"
#include "base/save.h"

#include <string.h>

enum {
    SETTLE_TICKS = 30,                      // for its weapons to come up, before it is seen
    STEER_TICKS = 6,                        // between the commands that steer
    LOST_TICKS = 2 * TICKS_PER_SECOND,      // for which its death is shown
    CHANGED_TICKS = 6 * TICKS_PER_SECOND,   // and another form, or a dummy that it has won over
    LONGEST_TICKS = 600 * TICKS_PER_SECOND, // which keeps the log of commands short
    MOST_UNITS = 16
};

static const float ROUND_M = 14;       // the radius of its walk, about the middle of the map
static const float STRAY_M = 36;       // from the middle
static const float HOMING = 0.15f;     // radians for each metre off that round
static const float TURN_RATE = 0.7f;   // rad/s, of the heading
static const float MELEE_GAP_M = 1.6f; // to the dummy
static const float CHARGE_GAP_M = 8, SHOT_GAP_M = 22;
static const float SHOT_SHARE = 0.4f; // of its range

// The dummy's side is neutral, so nobody wins. Its cue comes too late to act, and is the pattern
// for the command.
static const char STAGE[] =
    "name: Dressing room\n"
    "time_limit: 86400\n"
    "map:\n"
    "  size: [110, 110]\n"
    "  ground: {cell: 5}\n"
    "  decor:\n"
    "  - {model: oak, area: [106, 106], clear: 42, count: 22}\n"
    "  - {model: tent, area: [96, 96], clear: 40, count: 8}\n"
    "  - {model: bush, area: [104, 104], clear: 38, count: 22}\n"
    "  - {model: daisies, area: [50, 50], count: 50}\n"
    "  - {model: poppies, area: [60, 60], clear: 18, count: 24}\n"
    "teams:\n"
    "- {name: Workshop, units: [{unit: {}, at: [0, 0]}]}\n"
    "- {name: Dummy, neutral: hostile}\n"
    "script:\n"
    "- time: 86000\n"
    "  team: Dummy\n"
    "  spawn:\n"
    "    at: [0, 0]\n"
    "    order: idle\n"
    "    unit:\n"
    "      name: Dummy\n"
    "      health: 1000000\n"
    "      mass: 120\n"
    "      skin: '#e3c878'\n"
    "      look:\n"
    "      - {shape: cone, on: head, at: [0, 0, 0.2], size: [0.22, 0.22, 0.2], turn: [180, 0, 0],\n"
    "         color: '#f2dd8a'}\n"
    "      - {shape: capsule, on: torso, size: [0.37, 0.37, 0.5], color: '#c9a45c'}\n"
    "      - {shape: cylinder, on: torso, at: [0.18, 0, 0], size: [0.3, 0.3, 0.03],\n"
    "         turn: [0, 90, 0], color: '#ffffff'}\n"
    "      - {shape: cylinder, on: torso, at: [0.19, 0, 0], size: [0.14, 0.14, 0.03],\n"
    "         turn: [0, 90, 0], color: '#d8402c'}\n";

static const float FIRST_HEADING = DEGREES(-118); // toward the sun

static PlacementDef *placement(const Rehearsal *rehearsal) {
    return rehearsal->def->teams.items[0].units.items;
}

static const Unit *unit_at(const Rehearsal *rehearsal, int number) {
    return &battle_field(rehearsal->battle)->units.items[number];
}

// A command to a unit that has just died is refused, and the stage then begins again anyway.
static void send(Rehearsal *rehearsal, CueDef cue) {
    Errors errors = {0};
    battle_command(rehearsal->battle, &cue, &errors);
    errors_free(&errors);
}

// Its powers wait for a button that nobody presses.
static void steer(Rehearsal *rehearsal) {
    Intent intent = {.manual = true};
    if (rehearsal->routine == ROUTINE_WALK) intent.move = v3_from_yaw(rehearsal->heading);
    send(rehearsal, cue_control(0, &intent));
}

// Left idle, it would keep its first facing while it is driven about.
static void face_the_unit(Rehearsal *rehearsal) {
    Intent intent = {.aiming = true, .aim = unit_at(rehearsal, 0)->body.center, .manual = true};
    send(rehearsal, cue_control(rehearsal->dummy, &intent));
}

static float gap_for(const UnitDef *unit) {
    const WeaponDef *weapon = unit->weapon.def;
    if (weapon && weapon->shot)
        return clampf(SHOT_SHARE * weapon->shot->range, MELEE_GAP_M, SHOT_GAP_M);
    return unit->tactic == TACTIC_CHARGE ? CHARGE_GAP_M : MELEE_GAP_M * unit->scale;
}

// Each kind of unit has its own way to attack, which its AI knows.
static void set_on_dummy(Rehearsal *rehearsal) {
    const UnitDef *unit = placement(rehearsal)->unit.def;
    Vec3 from = v3_flat(unit_at(rehearsal, 0)->body.center);
    Vec3 at = v3_mad(from, v3_from_yaw(rehearsal->heading), unit_def_radius(unit) + gap_for(unit));
    at = v3_limit(at, STRAY_M);
    CueDef cue = cue_blank();
    cue.has_spawn = true;
    cue.team = rehearsal->def->script.items[0].team;
    cue.spawn = rehearsal->def->script.items[0].spawn;
    cue.spawn.at = (Vec2){{at.x, at.y}};
    cue.spawn.facing = angle_wrap(rehearsal->heading + PI);
    send(rehearsal, cue);
    send(rehearsal, cue_control(0, NULL));
}

static void spawn(Rehearsal *rehearsal) {
    battle_destroy(rehearsal->battle);
    rehearsal->heading = placement(rehearsal)->facing = FIRST_HEADING;
    Vec3 start = v3_scale(v3_from_yaw(FIRST_HEADING - PI / 2), ROUND_M);
    placement(rehearsal)->at = (Vec2){{start.x, start.y}};
    rehearsal->battle = battle_create(rehearsal->def, (BattleOptions){0});
    rehearsal->dummy = NO_OWNER;
    rehearsal->lost_ticks = 0;
    rehearsal->spawns++;
    send(rehearsal, cue_control(0, &(Intent){.manual = true}));
    for (int tick = 0; tick < SETTLE_TICKS; tick++)
        battle_tick(rehearsal->battle);
    if (rehearsal->routine == ROUTINE_ATTACK) set_on_dummy(rehearsal);
    snapshot_take(&rehearsal->now, rehearsal->assets, rehearsal->battle);
    snapshot_copy(&rehearsal->before, &rehearsal->now);
}

static uint64_t hash_body(const Catalog *catalog, const UnitDef *unit) {
    Arena arena = {0};
    UnitDef bare = *unit, usual;
    library_defaults(catalog_library(catalog), &unit_schema, &usual, &arena);
    for (int i = 0; i < unit_schema.field_count; i++) {
        const Field *field = &unit_schema.fields[i];
        if (field->inert || field->type == FIELD_TEXT || field->type == FIELD_COLOR)
            memcpy((char *)&bare + field->offset, (char *)&usual + field->offset,
                   field_size(field));
    }
    bare.look = (Look){0};
    bare.armor.items = ARENA_NEW(&arena, ArmorRef, unit->armor.count);
    for (int i = 0; i < unit->armor.count; i++) {
        ArmorDef *armor = ARENA_NEW(&arena, ArmorDef, 1);
        *armor = *unit->armor.items[i].def;
        armor->look = (Look){0};
        bare.armor.items[i].def = armor;
    }
    const char *text =
        save_text(&unit_schema, &bare, (SaveOptions){.known = catalog_library(catalog)}, &arena);
    uint64_t hash = hash_bytes(HASH_START, text, strlen(text));
    arena_free(&arena);
    return hash;
}

static Assets *bake(Rehearsal *rehearsal, const UnitDef *unit) {
    const UnitDef *running = placement(rehearsal)->unit.def;
    placement(rehearsal)->unit.def = unit;
    Assets *assets = assets_create(rehearsal->def);
    placement(rehearsal)->unit.def = running;
    return assets;
}

// Has new assets answer for the definitions that the battle runs on. False if they do not line up.
static bool stand_in(Assets *fresh, const Assets *old) {
    if (fresh->kinds.count != old->kinds.count || fresh->missiles.count != old->missiles.count ||
        fresh->statuses.count != old->statuses.count)
        return false;
    for (int i = 0; i < old->kinds.count; i++)
        if (fresh->kinds.items[i].body_count != old->kinds.items[i].body_count) return false;
    for (int i = 0; i < old->kinds.count; i++)
        fresh->kinds.items[i].def = old->kinds.items[i].def;
    for (int i = 0; i < old->missiles.count; i++)
        fresh->missiles.items[i].def = old->missiles.items[i].def;
    for (int i = 0; i < old->statuses.count; i++)
        fresh->statuses.items[i].def = old->statuses.items[i].def;
    return true;
}

// A view points at the assets and at their heights, so both stay where they are.
static void adopt(Rehearsal *rehearsal, Assets *fresh) {
    if (!rehearsal->assets) {
        rehearsal->assets = fresh;
        return;
    }
    Assets old = *rehearsal->assets, *kept = rehearsal->assets;
    *kept = *fresh;
    kept->map = old.map;
    kept->heights = old.heights;
    old.heights = fresh->heights;
    *fresh = old;
    assets_destroy(fresh);
}

bool rehearsal_show(Rehearsal *rehearsal, const Catalog *catalog, const UnitDef *unit,
                    Errors *errors) {
    if (!rehearsal->def)
        rehearsal->def = battle_def_parse(catalog, "stage", STAGE, &rehearsal->arena, errors);
    if (!rehearsal->def) return false;
    uint64_t body = hash_body(catalog, unit);
    if (rehearsal->battle && body == rehearsal->body) {
        Assets *fresh = bake(rehearsal, unit);
        if (stand_in(fresh, rehearsal->assets)) {
            adopt(rehearsal, fresh);
            return true;
        }
        assets_destroy(fresh);
    }
    // The battle needs a unit of its own, and one that is read again shares nothing that may go.
    Arena arena = {0};
    const Library *library = catalog_library(catalog);
    UnitDef plain = *unit;
    plain.look = (Look){0};
    const char *text = save_text(&unit_schema, &plain, (SaveOptions){.known = library}, &arena);
    UnitDef *own = library_parse(library, &unit_schema, unit->info.path ? unit->info.path : "unit",
                                 text, &arena, errors);
    if (!own) {
        arena_free(&arena);
        return false;
    }
    own->look = unit->look;
    Assets *fresh = bake(rehearsal, own);
    own->look = (Look){0};
    battle_destroy(rehearsal->battle);
    rehearsal->battle = NULL;
    arena_free(&rehearsal->unit_arena);
    rehearsal->unit_arena = arena;
    rehearsal->body = body;
    placement(rehearsal)->unit.def = own;
    adopt(rehearsal, fresh);
    spawn(rehearsal);
    return true;
}

void rehearsal_free(Rehearsal *rehearsal) {
    battle_destroy(rehearsal->battle);
    assets_destroy(rehearsal->assets);
    snapshot_free(&rehearsal->before);
    snapshot_free(&rehearsal->now);
    arena_free(&rehearsal->unit_arena);
    arena_free(&rehearsal->arena);
    *rehearsal = (Rehearsal){0};
}

void rehearsal_set_routine(Rehearsal *rehearsal, Routine routine) {
    Routine last = rehearsal->routine;
    rehearsal->routine = routine;
    if (!rehearsal->battle || routine == last) return;
    if (last == ROUTINE_ATTACK)
        spawn(rehearsal);
    else if (routine == ROUTINE_ATTACK)
        set_on_dummy(rehearsal);
    else
        steer(rehearsal);
}

bool rehearsal_has_unit(const Rehearsal *rehearsal) {
    const SnapshotUnit *unit = rehearsal->now.units.items;
    return rehearsal->battle && unit->kind == 0 && !unit->removed;
}

static void turn_heading(Rehearsal *rehearsal) {
    Vec3 at = v3_flat(unit_at(rehearsal, 0)->body.center);
    float wanted = rehearsal->heading;
    if (rehearsal->routine == ROUTINE_WALK)
        wanted = v3_yaw(at) + PI / 2 + clampf(HOMING * (v3_length(at) - ROUND_M), -1, 1);
    if (rehearsal->dummy != NO_OWNER && !unit_at(rehearsal, rehearsal->dummy)->removed)
        wanted = v3_yaw(v3_sub(unit_at(rehearsal, rehearsal->dummy)->body.center, at));
    float most = TURN_RATE * TICK_SECONDS;
    rehearsal->heading = angle_wrap(rehearsal->heading +
                                    clampf(angle_wrap(wanted - rehearsal->heading), -most, most));
}

static bool is_spent(Rehearsal *rehearsal) {
    const Battlefield *field = battle_field(rehearsal->battle);
    const Unit *unit = unit_at(rehearsal, 0);
    const Unit *dummy = rehearsal->dummy == NO_OWNER ? NULL : unit_at(rehearsal, rehearsal->dummy);
    bool over = !unit->alive || (dummy && !dummy->alive);
    bool lost =
        over || unit->def != placement(rehearsal)->unit.def || (dummy && dummy->team == unit->team);
    rehearsal->lost_ticks = lost ? rehearsal->lost_ticks + 1 : 0;
    return rehearsal->lost_ticks > (over ? LOST_TICKS : CHANGED_TICKS) ||
           field->units.count > MOST_UNITS || field->tick > LONGEST_TICKS ||
           v3_length(v3_flat(unit->body.center)) > STRAY_M;
}

void rehearsal_tick(Rehearsal *rehearsal) {
    if (is_spent(rehearsal)) spawn(rehearsal);
    const Battlefield *field = battle_field(rehearsal->battle);
    turn_heading(rehearsal);
    if (rehearsal->routine == ROUTINE_WALK && field->tick % STEER_TICKS == 0) steer(rehearsal);
    if (rehearsal->dummy != NO_OWNER && field->tick % STEER_TICKS == 0) face_the_unit(rehearsal);
    battle_tick(rehearsal->battle);
    for (int i = 0; rehearsal->dummy == NO_OWNER && i < field->units.count; i++)
        if (field->units.items[i].origin != 0) rehearsal->dummy = i;
    Snapshot spare = rehearsal->before;
    rehearsal->before = rehearsal->now;
    rehearsal->now = spare;
    snapshot_take(&rehearsal->now, rehearsal->assets, rehearsal->battle);
}
