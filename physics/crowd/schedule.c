#include "physics/crowd/schedule.h"

// Lists each body's constraints, the latest first. Slot NONE is an entry like any other. The
// gentle ones go at the head of the order instead, and their number is returned.
static int list_ends(Schedule *schedule, const System *system) {
    ScheduledBody *bodies = schedule->bodies.items + 1;
    ConstraintEnd *ends = schedule->ends.items;
    for (int slot = NONE; slot < system->bodies.count; slot++)
        bodies[slot] = (ScheduledBody){.first_end = NONE, .reached = slot == NONE};
    int gentle = 0;
    for (int i = 0; i < system->constraints.count; i++) {
        Constraint constraint = system->constraints.items[i];
        if (constraint.gentle) {
            schedule->order.items[gentle++] = i;
            continue;
        }
        ends[2 * i] = (ConstraintEnd){bodies[constraint.a].first_end, constraint.b};
        bodies[constraint.a].first_end = 2 * i;
        ends[2 * i + 1] = (ConstraintEnd){bodies[constraint.b].first_end, constraint.a};
        bodies[constraint.b].first_end = 2 * i + 1;
    }
    return gentle;
}

// From the last body on, takes all of a body's constraints and goes on to the last body that they
// have led to. A constraint is taken at whichever of its ends comes first.
static void walk(Schedule *schedule, const System *system, int count) {
    enum { DONE = -2 }; // as a body's first end
    ScheduledBody *bodies = schedule->bodies.items + 1;
    const ConstraintEnd *ends = schedule->ends.items;
    int *order = schedule->order.items, *stack = schedule->stack.items;
    for (int start = system->bodies.count; start-- > 0;) {
        if (bodies[start].reached) continue;
        bodies[start].reached = true;
        stack[0] = start;
        for (int waiting = 1; waiting > 0;) {
            ScheduledBody *body = &bodies[stack[--waiting]];
            for (int end = body->first_end; end != NONE; end = ends[end].next) {
                ScheduledBody *other = &bodies[ends[end].other];
                order[count] = end / 2;
                count += other->first_end != DONE;
                stack[waiting] = ends[end].other;
                waiting += !other->reached;
                other->reached = true;
            }
            body->first_end = DONE;
        }
    }
}

typedef struct Packing {
    Schedule *schedule;
    int width;
    unsigned first_word[BLOCK_KINDS]; // of `open`: none before it has a bit for the kind
} Packing;

// The first block from `from` on that is open to the kind.
static inline unsigned find_open(Packing *packing, unsigned from, BlockKind kind) {
    const OpenBlocks *open = packing->schedule->open.items;
    while (!open[packing->first_word[kind]].bits[kind])
        packing->first_word[kind]++;
    if (from < 64 * packing->first_word[kind]) from = 64 * packing->first_word[kind];
    unsigned word = from / 64;
    uint64_t bits = open[word].bits[kind] & UINT64_MAX << from % 64;
    while (!bits)
        bits = open[++word].bits[kind];
    return 64 * word + (unsigned)__builtin_ctzll(bits);
}

static void add_block(Schedule *schedule, BlockKind kind, int width) {
    unsigned at = (unsigned)schedule->blocks.count;
    array_push(&schedule->blocks, (ScheduledBlock){(uint16_t)kind, 0});
    array_reserve(&schedule->items, schedule->blocks.count * width);
    schedule->counts[kind]++;
    for (BlockKind other = 0; other < BLOCK_KINDS; other++)
        schedule->open.items[at / 64].bits[other] ^= (uint64_t)(other != kind) << at % 64;
}

static inline void pack(Packing *packing, int item, Constraint constraint, BlockKind kind) {
    Schedule *schedule = packing->schedule;
    ScheduledBody *bodies = schedule->bodies.items + 1;
    int ready = maxi(bodies[constraint.a].ready, bodies[constraint.b].ready);
    unsigned at = find_open(packing, (unsigned)ready, kind);
    if ((int)at == schedule->blocks.count) add_block(schedule, kind, packing->width);
    int lane = schedule->blocks.items[at].count++;
    schedule->items.items[(int)at * packing->width + lane] = item;
    if (lane + 1 == packing->width)
        schedule->open.items[at / 64].bits[kind] ^= UINT64_C(1) << at % 64;
    bodies[constraint.a].ready = bodies[constraint.b].ready = (int)at + 1;
    bodies[NONE].ready = 0;
}

static BlockKind block_kind(Constraint constraint) {
    static const BlockKind kinds[][2] = {[CONSTRAINT_JOINT] = {BLOCK_BALLS, BLOCK_HINGES},
                                         [CONSTRAINT_MOTOR] = {BLOCK_MOTORS},
                                         [CONSTRAINT_BRACE] = {BLOCK_PUSHES},
                                         [CONSTRAINT_CONTACT] = {BLOCK_PUSHES}};
    return kinds[constraint.kind][constraint.locks];
}

void schedule_make(Schedule *schedule, const System *system, int width) {
    int count = system->constraints.count;
    const Constraint *constraints = system->constraints.items;
    array_reserve(&schedule->bodies, system->bodies.count + 1);
    array_reserve(&schedule->stack, system->bodies.count + 1);
    array_reserve(&schedule->ends, 2 * count);
    array_reserve(&schedule->order, count + 1);
    int words = 2 * count / 64 + 1;
    array_reserve(&schedule->open, words);
    memset(schedule->open.items, 0xff, sizeof(OpenBlocks) * (size_t)words);
    schedule->blocks.count = 0;
    memset(schedule->counts, 0, sizeof schedule->counts);
    walk(schedule, system, list_ends(schedule, system));
    Packing packing = {schedule, width, {0}};
    int *order = schedule->order.items, rubbing = 0;
    for (int i = 0; i < count; i++) {
        int item = order[i];
        pack(&packing, item, constraints[item], block_kind(constraints[item]));
        order[rubbing] = item;
        rubbing += constraints[item].rubs;
    }
    for (int i = 0; i < rubbing; i++)
        pack(&packing, order[i], constraints[order[i]], BLOCK_FRICTION);
}

void schedule_free(Schedule *schedule) {
    array_free(&schedule->blocks);
    array_free(&schedule->items);
    array_free(&schedule->bodies);
    array_free(&schedule->ends);
    array_free(&schedule->order);
    array_free(&schedule->stack);
    array_free(&schedule->open);
}
