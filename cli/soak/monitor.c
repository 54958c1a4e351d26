#include "cli/soak/monitor.h"

#include "physics/query.h"
#include "sim/cue_play.h"
#include "sim/script.h"
#include "weapons/grip.h"

#include <stdio.h>

enum {
    GRACE_TICKS = TICKS_PER_SECOND / 2, // for a strain, in which a jammed body is worked free
    // In the open nothing jams a body, and the solver must close its joints by itself. From the
    // tenth tick physics/solve/strain.c would hide that it had not.
    OPEN_GRACE_TICKS = 9,
    SETTLING_TICKS = 10 * TICKS_PER_SECOND,
};
static const float MOST_GAP = 0.05f; // of the unit's height
static const float MOST_EXCESS = DEGREES(20);
static const float RESTING_SPEED = 0.15f; // m/s at scale 1
// Of the unit's height: the lift that a corpse may get as the solver closes joints and overlaps.
static const float ENERGY_SLACK = 0.1f;
static const float MOTION_SLACK = 0.01f; // of its energy of motion, for the solver's error

typedef struct UnitMonitor {
    int strained[CHECK_COUNT]; // ticks, less those without the strain since
    int gaping_in_open;        // likewise
    int calm;                  // ticks for which nothing has touched the corpse
    int grounded;              // how many of them it has spent on the ground
    int slept;                 // ticks in a row
    float ceiling;             // J: the most energy that it can have now
    bool handled;              // by a cue or the hand, in this tick
} UnitMonitor;

// One unit in one tick.
typedef struct Watched {
    Monitor *monitor;
    UnitMonitor *state;
    const Battlefield *field;
    const Unit *unit;
} Watched;

const char *check_name(Check check) {
    static const char *const names[CHECK_COUNT] = {
        "passed",  "finite",        "joint_gap",   "joint_limit", "grip",    "under_ground",
        "in_wall", "corpse_energy", "corpse_rest", "ending",      "threads", "copy",
        "log",     "memory",        "crash",       "hang"};
    return names[check];
}

void finding_set(Finding *finding, Check check, int tick, const char *format, ...) {
    if (finding->check != CHECK_PASSED) return;
    *finding = (Finding){.check = check, .tick = tick};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(finding->detail, sizeof finding->detail, format, arguments);
    va_end(arguments);
}

// `what` has one %g, for `amount`.
static void report(const Watched *subject, Check check, const char *what, float amount) {
    char text[128];
    snprintf(text, sizeof text, what, amount);
    const Unit *unit = subject->unit;
    finding_set(&subject->monitor->finding, check, subject->field->tick, "unit %d (%s, %s): %s",
                unit->id, unit->def->info.id, unit->alive ? "alive" : "dead", text);
}

// A sound tick takes back one strained tick, and not all: a strain that flickers is as bad.
static int count_strain(int *ticks, bool strained) {
    return *ticks = strained ? *ticks + 1 : maxi(*ticks - 1, 0);
}

static void limit_strain(const Watched *subject, Check check, float amount, float most,
                         const char *what) {
    if (count_strain(&subject->state->strained[check], amount > most) > GRACE_TICKS)
        report(subject, check, what, amount);
}

static const BodyState *part_of(const Watched *subject, int part) {
    return physics_body(subject->field->physics, subject->unit->body.parts[part]);
}

static void check_numbers(const Watched *subject) {
    const Unit *unit = subject->unit;
    float sum = unit->condition.health + unit->damage_dealt;
    for (int i = 0; i < FACTOR_COUNT; i++)
        sum += unit->condition.factors[i];
    bool finite = isfinite(sum) && v3_finite(unit->body.center);
    for (int i = 0; i < unit->body.skeleton->parts.count; i++) {
        const BodyState *body = part_of(subject, i);
        finite &= v3_finite(body->pose.position) && v3_finite(body->velocity) &&
                  v3_finite(body->spin) && isfinite(body->pose.rotation.w);
    }
    if (!finite)
        report(subject, CHECK_FINITE, "a number is not finite; health is %g",
               unit->condition.health);
}

// How far the hand is from the weapon's grip.
static float grip_slip(const Watched *subject, Side side) {
    const Weapon *weapon = &subject->unit->weapons[side];
    const Physics *physics = subject->field->physics;
    if (!weapon->def || weapon->phase == PHASE_DROPPED || !weapon->holder_count) return 0;
    const Holder *holder = &weapon->holders[0];
    Vec3 hand = pose_point(physics_body(physics, holder->body)->pose, holder->hand);
    return v3_distance(hand,
                       grip_point(weapon, physics_body(physics, weapon->bodies[0])->pose, V3_ZERO));
}

// Whether it is tied to no other unit, and touches nothing but the terrain.
static bool is_in_the_open(const Watched *subject) {
    const Unit *unit = subject->unit;
    unsigned touching = 0;
    for (int i = 0; i < unit->body.skeleton->parts.count; i++)
        touching |= part_of(subject, i)->touching;
    return !(touching & ~(unsigned)LAYER_TERRAIN) && unit->carrier == NO_OWNER &&
           unit->crew_left == 0 && !status_has(&unit->statuses, STATUS_HELD);
}

static void check_joints(const Watched *subject) {
    const Ragdoll *body = &subject->unit->body;
    const Physics *physics = subject->field->physics;
    limit_strain(subject, CHECK_GRIP,
                 maxf(grip_slip(subject, SIDE_RIGHT), grip_slip(subject, SIDE_LEFT)),
                 MOST_GAP * body->height, "its weapon stays %.2g m from the hand");
    float gap = physics_joint_gap(physics, body->group), most_gap = MOST_GAP * body->height;
    limit_strain(subject, CHECK_JOINT_GAP, gap, most_gap, "a joint stays open by %.2g m");
    if (count_strain(&subject->state->gaping_in_open, gap > most_gap && is_in_the_open(subject)) >
        OPEN_GRACE_TICKS)
        report(subject, CHECK_JOINT_GAP, "a joint stays open by %.2g m, with nothing to jam it",
               gap);
    limit_strain(subject, CHECK_JOINT_LIMIT,
                 physics_limit_excess(physics, body->group) / DEGREES(1), MOST_EXCESS / DEGREES(1),
                 "a joint stays %.0f degrees past its limit");
}

static void check_place(const Watched *subject) {
    const BodyState *torso = part_of(subject, subject->unit->body.skeleton->torso);
    Vec3 at = torso->pose.position;
    limit_strain(subject, CHECK_UNDER_GROUND,
                 terrain_height(&subject->field->map->terrain, at.x, at.y) - at.z, 0,
                 "its torso stays %.2g m under the ground");
    Touch touch;
    int walls = physics_overlap(subject->field->physics, at, at, 1e-3f,
                                (Filter){LAYER_SOLID, NO_OWNER}, &touch, 1);
    limit_strain(subject, CHECK_IN_WALL, walls ? (float)touch.tag.part : -1, -1,
                 "its torso stays inside thing %g");
}

static void note_shove(void *context, int first, int count) {
    Monitor *monitor = context;
    for (int id = first; id < first + count; id++)
        monitor->units.items[id].handled = true;
}

// Marks those whom a cue has shoved in this tick, and those who hang from the hand.
static void find_handled(Monitor *monitor, const Battle *battle) {
    const Script *script = battle_script(battle);
    for (int id = 0; id < monitor->units.count; id++)
        monitor->units.items[id].handled = false;
    for (int i = 0; i < script->played.count; i++) {
        const CueDef *cue = script_cue(script, battle_def(battle), script->played.items[i]);
        if (v3_length(cue->shove) > 0)
            groups_visit(&script->groups, battle_field(battle),
                         cue_subject(cue, battle_def(battle)), note_shove, monitor);
    }
    for (int i = 0; i < script->hand.clutches.count; i++) {
        int unit = script->hand.clutches.items[i].unit;
        if (unit != NO_OWNER) monitor->units.items[unit].handled = true;
    }
}

static bool is_disturbed(const Watched *subject, unsigned touching) {
    const Battlefield *field = subject->field;
    if (subject->unit->body.dying.going) return true;
    if (touching & ~(unsigned)(LAYER_TERRAIN | LAYER_SOLID | LAYER_LOOSE) ||
        subject->state->handled || status_has(&subject->unit->statuses, STATUS_HELD))
        return true;
    for (int i = 0; i < field->hits.count; i++) {
        // A corpse is no victim, so a hit on one names only the body.
        const BodyState *struck = physics_body(field->physics, field->hits.items[i].body);
        int victim = struck ? struck->tag.owner : field->hits.items[i].victim;
        if (victim == subject->unit->id) return true;
    }
    for (int i = 0; i < field->events.count; i++) {
        const Event *event = &field->events.items[i];
        bool spreads = event->type == EVENT_BLAST || event->type == EVENT_ABILITY;
        float reach = event->size + subject->unit->body.height;
        if (spreads && v3_distance(event->point, subject->unit->body.center) < reach) return true;
    }
    return false;
}

// A body's inertia is not shown, so its energy is bracketed: without its spin, and with the spin
// of a hoop as large as it is.
typedef struct Energy {
    float least, most; // J
    float fastest;     // m/s
    unsigned touching;
} Energy;

static void add_energy(Energy *energy, const BodyState *body, float least_radius) {
    float speed = v3_length(body->velocity);
    float radius = maxf(v3_length(body->shape.half) + body->shape.radius, least_radius);
    float rim_speed = radius * v3_length(body->spin);
    float motion = body->mass * speed * speed / 2;
    float own = body->mass * GRAVITY * body->pose.position.z + motion;
    energy->least += own - MOTION_SLACK * motion;
    energy->most += own + body->mass * rim_speed * rim_speed / 2;
    energy->fastest = maxf(energy->fastest, speed);
    energy->touching |= body->touching;
}

// Horns and a catapult's arm stay on the corpse, and trade energy with it.
static Energy corpse_energy(const Watched *subject) {
    Energy energy = {0};
    const Unit *unit = subject->unit;
    float least_radius = 0.1f * unit->body.height;
    for (int i = 0; i < unit->body.skeleton->parts.count; i++)
        add_energy(&energy, part_of(subject, i), least_radius);
    for (const Weapon *weapon = unit->weapons; weapon < unit->weapons + COUNT_OF(unit->weapons);
         weapon++)
        for (int i = 0; i < weapon->body_count; i++) {
            const BodyState *body = physics_body(subject->field->physics, weapon->bodies[i]);
            if (body && body->tag.layer != LAYER_LOOSE) add_energy(&energy, body, least_radius);
        }
    return energy;
}

static void check_corpse(const Watched *subject) {
    enum { FORCE_DELAY_TICKS = 3 }; // a blow is applied in the tick after it is found
    UnitMonitor *state = subject->state;
    const Ragdoll *body = &subject->unit->body;
    Energy energy = corpse_energy(subject);
    if (is_disturbed(subject, energy.touching)) state->calm = state->grounded = 0;
    // Lying on a dropped weapon may pass energy either way, but is no reason to keep moving.
    if (energy.touching & LAYER_LOOSE) state->calm = 0;
    state->ceiling =
        state->calm++ <= FORCE_DELAY_TICKS ? energy.most : minf(state->ceiling, energy.most);
    state->grounded += energy.touching != 0;
    // One that has slept has come to rest, and whatever wakes it starts its time afresh.
    state->slept = physics_asleep(subject->field->physics, body->group) ? state->slept + 1 : 0;
    if (state->slept > TICKS_PER_SECOND) state->grounded = 0;
    float rise = (energy.least - state->ceiling) / (body->mass * GRAVITY);
    if (rise > ENERGY_SLACK * body->height)
        report(subject, CHECK_CORPSE_ENERGY, "untouched, it gained the energy to rise %.2g m",
               rise);
    // A twitch passes through rest, so these ticks need not come in a row.
    int *restless = &state->strained[CHECK_CORPSE_REST];
    *restless = state->grounded > SETTLING_TICKS - GRACE_TICKS
                    ? *restless + (energy.fastest > RESTING_SPEED * sqrtf(body->scale))
                    : 0;
    if (*restless > GRACE_TICKS)
        report(subject, CHECK_CORPSE_REST, "untouched for 10 s, it still moves at %.2g m/s",
               energy.fastest);
}

static void check_battle(Monitor *monitor, const Battle *battle) {
    const Battlefield *field = battle_field(battle);
    const Result *result = battle_result(battle);
    for (int i = 0; i < field->events.count; i++) {
        const Event *event = &field->events.items[i];
        if (event->type == EVENT_RECOVERY)
            finding_set(&monitor->finding, CHECK_FINITE, field->tick,
                        "a guard stopped a bad number in unit %d", event->unit);
    }
    if (result->recoveries)
        finding_set(&monitor->finding, CHECK_FINITE, field->tick, "a guard stopped a bad number");
    if (result->reason == REASON_NONE && field->tick > monitor->last_tick)
        finding_set(&monitor->finding, CHECK_ENDING, field->tick, "it goes on past its time limit");
}

Monitor monitor_begin(const Battle *battle) {
    return (Monitor){.last_tick =
                         (int)ceil((double)battle_def(battle)->time_limit * TICKS_PER_SECOND)};
}

bool monitor_tick(Monitor *monitor, const Battle *battle) {
    const Battlefield *field = battle_field(battle);
    check_battle(monitor, battle);
    while (monitor->units.count < field->units.count)
        array_push(&monitor->units, (UnitMonitor){0});
    find_handled(monitor, battle);
    for (int i = 0; i < field->units.count; i++) {
        Watched subject = {monitor, &monitor->units.items[i], field, &field->units.items[i]};
        if (subject.unit->removed) continue;
        monitor->unit_ticks++;
        check_numbers(&subject);
        check_joints(&subject);
        check_place(&subject);
        if (!subject.unit->alive) check_corpse(&subject);
    }
    return monitor->finding.check == CHECK_PASSED;
}

void monitor_end(Monitor *monitor) {
    array_free(&monitor->units);
}
