#include "app/watch/pilot.h"

// Finer steps than these cannot be felt. They would lengthen a saved fight's every line, and a
// camera that is all but still would add a line in every tick.
static const float MOVE_STEPS = 1000, STEPS_PER_METER = 100;

static Vec3 rounded(Vec3 v, float steps) {
    // Adding 0 turns -0 into 0.
    return v3(roundf(v.x * steps) / steps + 0, roundf(v.y * steps) / steps + 0,
              roundf(v.z * steps) / steps + 0);
}

static bool is_same(const ControlDef *a, const ControlDef *b) {
    bool aimless = isnan(a->aim.x) && isnan(b->aim.x);
    return glms_vec2_eqv(a->move, b->move) && (aimless || glms_vec3_eqv(a->aim, b->aim)) &&
           glms_vec3_eqv(a->aim_velocity, b->aim_velocity) && a->attack == b->attack &&
           a->parry == b->parry && a->dodge == b->dodge && a->headlong == b->headlong &&
           a->stay == b->stay && a->jump == b->jump && a->manual == b->manual &&
           a->swing == b->swing && a->power == b->power;
}

static int last_scripted_tick(const BattleDef *def, int unit) {
    int last = 0;
    for (int i = 0; i < def->script.count; i++) {
        const CueDef *cue = &def->script.items[i];
        if ((cue->has_control || cue->hands_back) && unit >= cue->unit &&
            unit < cue->unit + cue->count)
            last = maxi(last, cue->has_when ? INT32_MAX : cue_tick(cue));
    }
    return last;
}

void pilot_steer(Pilot *pilot, Battle *battle, int unit, const Intent *intent) {
    const Battlefield *field = battle_field(battle);
    if (pilot->unit != NO_OWNER && pilot->unit != unit) {
        battle_try(battle, cue_control(pilot->unit, NULL));
        pilot->unit = NO_OWNER;
    }
    if (unit == NO_OWNER || unit >= field->units.count || !field->units.items[unit].alive) return;
    Intent plain = *intent;
    plain.move = rounded(intent->move, MOVE_STEPS);
    plain.aim = rounded(intent->aim, STEPS_PER_METER);
    plain.aim_velocity = rounded(intent->aim_velocity, STEPS_PER_METER);
    CueDef cue = cue_control(unit, &plain);
    bool fresh = pilot->unit != unit;
    if (fresh) pilot->contested_tick = last_scripted_tick(battle_def(battle), unit);
    // Within a tick a command comes after the script, so the player has the last word.
    bool contested = field->tick < pilot->contested_tick;
    // A refusal leaves the unit doing what it did, and the next tick tries again.
    if (!(fresh || contested || !is_same(&cue.control, &pilot->sent)) || !battle_try(battle, cue))
        return;
    pilot->unit = unit;
    pilot->sent = cue.control;
}

static CueDef letting_go(void) {
    CueDef cue = cue_blank();
    cue.lets_go = true;
    return cue;
}

typedef ARRAY(CueDef) Cues;

// Adds the commands that let go of all that the commands so far have left in the players' hands.
static void add_releases(const Battle *battle, Cues *cues) {
    int count, units = battle_field(battle)->units.count;
    const CueDef *commands = battle_commands(battle, &count);
    bool holding = false, *steered = NEW(bool, units + 1);
    for (const CueDef *cue = commands; count--; cue++) {
        if ((cue->has_control || cue->hands_back) && cue->unit < units)
            steered[cue->unit] = cue->has_control;
        if (cue->has_grab || cue->lets_go) holding = cue->has_grab;
    }
    for (int unit = 0; unit < units; unit++)
        if (steered[unit]) array_push(cues, cue_control(unit, NULL));
    if (holding) array_push(cues, letting_go());
    free(steered);
}

Pilot pilot_resume(Battle *battle) {
    Cues releases = {0};
    add_releases(battle, &releases);
    for (int i = 0; i < releases.count; i++)
        battle_try(battle, releases.items[i]);
    array_free(&releases);
    return (Pilot){.unit = NO_OWNER};
}

Gauges pilot_gauges(const Battle *battle, int number) {
    Gauges gauges = {0};
    if (number == NO_OWNER || number >= battle_field(battle)->units.count) return gauges;
    const Unit *unit = &battle_field(battle)->units.items[number];
    int slots[MANUAL_POWERS];
    gauges.count = ability_manual_slots(unit, slots);
    for (int i = 0; i < gauges.count; i++) {
        const AbilityState *state = &unit->abilities.slots.items[slots[i]];
        bool spent = state->def->uses > 0 && state->uses >= state->def->uses;
        gauges.powers[i] = (Gauge){state->def, spent ? INFINITY : state->rest, state->wind_up > 0};
    }
    return gauges;
}

BattleDef pilot_logged(const Battle *battle, Arena *arena) {
    BattleDef def = battle_logged(battle, arena);
    const Battlefield *field = battle_field(battle);
    if (field->over) return def;
    Cues releases = {0};
    add_releases(battle, &releases);
    CueDef *cues = ARENA_NEW(arena, CueDef, def.script.count + releases.count);
    for (int i = 0; i < def.script.count; i++)
        cues[i] = def.script.items[i];
    for (int i = 0; i < releases.count; i++) {
        cue_set_tick(&releases.items[i], field->tick + 1);
        cues[def.script.count++] = releases.items[i];
    }
    def.script.items = cues;
    array_free(&releases);
    return def;
}
