#include "system/clock.h"
#include "versus/online/evidence.h"
#include "versus/online/inside.h"
#include "versus/online/referee.h"
#include "versus/online/reins.h"

// The input delay covers the way to the other player, and this many times its usual variation.
static const double JITTER_MARGIN = 2;

enum { LEAST_DELAY_TICKS = 2, MOST_DELAY_TICKS = TICKS_PER_SECOND };

// A player who gives no commands says so this far ahead, a second at a time, and a slow line then
// holds nobody up.
enum { HANDS_OFF_DELAY_TICKS = 6 * TICKS_PER_SECOND, HANDS_OFF_TURN_TICKS = TICKS_PER_SECOND };

_Static_assert(HANDS_OFF_DELAY_TICKS + HANDS_OFF_TURN_TICKS + CHECK_TICKS <= MOST_LEAD_TICKS,
               "an honest player's turns are never refused");

// All but `referee` is under the session's lock.
struct Lockstep {
    Session *session;
    Round *round;
    Referee referee;
    Reins reins;
    int given[PLAYERS];  // how many of each player's commands have been carried out
    ARRAY(CueDef) cues;  // that those made
    ARRAY(Trace) traces; // of each tick so far
    bool decided;
    int rejoined;         // the tick that was under way when this player came back, or 0
    double waiting_since; // s; 0 while it is not
};

Lockstep *lockstep_create(Session *session, Round *round) {
    Lockstep *lockstep = NEW(Lockstep, 1);
    *lockstep = (Lockstep){session, round, referee_start(), .reins = reins_start()};
    return lockstep;
}

void lockstep_destroy(Lockstep *lockstep) {
    referee_free(&lockstep->referee);
    reins_free(&lockstep->reins);
    array_free(&lockstep->cues);
    array_free(&lockstep->traces);
    free(lockstep);
}

const BattleDef *lockstep_def(const Lockstep *lockstep) {
    return lockstep->round->def;
}

static int sealed_by_both(const Round *round) {
    return mini(round->parts[PLAYER_HOST].sealed, round->parts[PLAYER_GUEST].sealed);
}

void lockstep_rejoin(Lockstep *lockstep) {
    lockstep->rejoined = sealed_by_both(lockstep->round);
}

void lockstep_mismatch(Lockstep *lockstep, int tick) {
    Session *session = lockstep->session;
    if (session->status.ending) return;
    Errors errors = {0};
    Arena *arena = &errors.arena;
    BattleDef logged = *lockstep->round->def;
    CueDef *script = ARENA_NEW(arena, CueDef, logged.script.count + lockstep->cues.count);
    for (int i = 0; i < logged.script.count; i++)
        script[i] = logged.script.items[i];
    for (int i = 0; i < lockstep->cues.count; i++)
        script[logged.script.count++] = lockstep->cues.items[i];
    logged.script.items = script;
    const char *folder =
        evidence_save(session->options.evidence, session->player == PLAYER_HOST ? "host" : "guest",
                      &logged, lockstep->traces.items, lockstep->traces.count, arena, &errors);
    session_end(
        session, ENDING_MISMATCH,
        "The match is stopped by a mismatch of hashes: the two battles first differ at tick "
        "%d (%.2f s). %s %s",
        tick, (double)tick / TICKS_PER_SECOND,
        folder ? "The battle and its hashes are saved in" : "Nothing was saved:",
        folder ? folder : errors.messages.items[0]);
    errors_free(&errors);
}

static int input_delay(const Session *session) {
    double seconds = session->gauge.round_trip / 2 + JITTER_MARGIN * session->gauge.jitter;
    double ticks = fmin(ceil(seconds * TICKS_PER_SECOND) + 1, MOST_DELAY_TICKS);
    return maxi((int)ticks, LEAST_DELAY_TICKS);
}

// Says what the player does in the ticks ahead, if too few of them are sealed.
static void seal(Lockstep *lockstep, int next) {
    Session *session = lockstep->session;
    const Customs *customs = terms_customs(session->terms);
    const Part *own = &lockstep->round->parts[session->player];
    bool hands_off = session->options.hands_off || !(customs->orders || customs->possession);
    int wanted = next + (hands_off ? HANDS_OFF_DELAY_TICKS : input_delay(session));
    if (own->sealed >= wanted || own->finished || session->status.ending) return;
    Message message = {.kind = MESSAGE_TURN};
    Turn all = reins_take(&lockstep->reins, customs->possession), *turn = &message.turn;
    for (int i = 0; i < all.count; i++)
        if (referee_allows(&lockstep->referee, session->player, &all.commands[i]))
            turn->commands[turn->count++] = all.commands[i];
    turn->ticks = maxi(wanted - own->sealed, hands_off ? HANDS_OFF_TURN_TICKS : TURN_TICKS);
    session_post(session, message);
}

static Stepped await_turns(Lockstep *lockstep, int next, double seconds) {
    Session *session = lockstep->session;
    double now = clock_seconds(), deadline = now + seconds;
    for (; sealed_by_both(lockstep->round) < next && !session->status.ending;
         now = clock_seconds()) {
        if (lockstep->waiting_since == 0) lockstep->waiting_since = now;
        if (now >= deadline) return STEP_WAITING;
        condvar_wait_for(session->changed, session->lock, deadline - now);
    }
    lockstep->waiting_since = 0;
    // A player who is behind may finish a fight that the other has finished and left.
    bool possible = sealed_by_both(lockstep->round) >= next;
    return possible && session->status.ending != ENDING_MISMATCH ? STEP_TAKEN : STEP_STOPPED;
}

static void give_commands(Lockstep *lockstep, Battle *battle, int player, int tick) {
    Session *session = lockstep->session;
    const Part *part = &lockstep->round->parts[player];
    int *given = &lockstep->given[player];
    while (*given < part->commands.count && part->commands.items[*given].tick <= tick) {
        const Command *command = &part->commands.items[(*given)++].command;
        if (referee_allows(&lockstep->referee, player, command)) {
            referee_carry_out(&lockstep->referee, battle, player, command);
        } else if (player != session->player && tick > session->blameless_through &&
                   session->seating == SEATING_DONE) {
            session->foul = "sent a command for a unit that is not theirs";
            link_wake(session->link);
        }
    }
}

static void keep_cues(Lockstep *lockstep, const Battle *battle) {
    int count;
    const CueDef *cues = battle_commands(battle, &count);
    while (lockstep->cues.count < count)
        array_push(&lockstep->cues, cues[lockstep->cues.count]);
}

static void check_hashes(Lockstep *lockstep, const Result *result) {
    Session *session = lockstep->session;
    int before = (lockstep->traces.count - 1) / CHECK_TICKS * CHECK_TICKS;
    Message message = {.kind = MESSAGE_CHECK};
    Check *check = &message.check;
    *check = (Check){.ticks = lockstep->traces.count - before,
                     .hash = lockstep->traces.items[lockstep->traces.count - 1].hash,
                     .final = lockstep->decided,
                     .winner = result->winner};
    if (check->ticks < CHECK_TICKS && !check->final) return;
    for (int i = 0; i < check->ticks; i++)
        check->marks[i] = (uint16_t)lockstep->traces.items[before + i].glance;
    // One who has rejoined sent this check in their earlier life, and must now agree with it.
    const Part *own = &lockstep->round->parts[session->player];
    if (before / CHECK_TICKS >= own->checks.count) {
        int unsealed = before + CHECK_TICKS - own->sealed;
        if (unsealed > 0)
            session_post(session,
                         (Message){MESSAGE_TURN, .turn.ticks = maxi(unsealed, TURN_TICKS)});
        session_post(session, message);
        return;
    }
    int parting = check_parting(check, &own->checks.items[before / CHECK_TICKS]);
    if (parting) lockstep_mismatch(lockstep, before + parting);
}

static void tick_on(Lockstep *lockstep, Battle *battle) {
    for (int player = 0; player < PLAYERS; player++)
        referee_carry_out(&lockstep->referee, battle, player, &(Command){.kind = COMMAND_RELEASE});
    battle_tick(battle);
}

Stepped lockstep_step(Lockstep *lockstep, Battle *battle, double seconds) {
    Session *session = lockstep->session;
    const Result *result = battle_result(battle);
    if (result->reason != REASON_NONE) {
        tick_on(lockstep, battle);
        return STEP_TAKEN;
    }
    int next = battle_field(battle)->tick + 1;
    referee_watch(&lockstep->referee, battle);
    mutex_lock(session->lock);
    seal(lockstep, next);
    Stepped step = await_turns(lockstep, next, seconds);
    for (int player = 0; step == STEP_TAKEN && player < PLAYERS; player++)
        give_commands(lockstep, battle, player, next);
    keep_cues(lockstep, battle);
    mutex_unlock(session->lock);
    if (step != STEP_TAKEN) return step;
    battle_tick(battle);
    bool decided = result->reason != REASON_NONE;
    Trace trace = trace_take(battle, decided || next % CHECK_TICKS == 0);
    mutex_lock(session->lock);
    array_push(&lockstep->traces, trace);
    lockstep->decided = decided;
    check_hashes(lockstep, result);
    mutex_unlock(session->lock);
    return STEP_TAKEN;
}

void lockstep_steer(Lockstep *lockstep, int unit, const Intent *intent) {
    mutex_lock(lockstep->session->lock);
    reins_steer(&lockstep->reins, unit, intent);
    mutex_unlock(lockstep->session->lock);
}

void lockstep_order(Lockstep *lockstep, int unit, Order order) {
    Session *session = lockstep->session;
    mutex_lock(session->lock);
    if (terms_customs(session->terms)->orders) reins_order(&lockstep->reins, unit, order);
    mutex_unlock(session->lock);
}

Pace lockstep_pace(Lockstep *lockstep) {
    Session *session = lockstep->session;
    mutex_lock(session->lock);
    int tick = lockstep->traces.count;
    Pace pace = {.tick = tick,
                 .backlog = lockstep->decided ? 0 : maxi(lockstep->rejoined - tick, 0),
                 .delay = input_delay(session) + TURN_TICKS / 2,
                 .waited =
                     lockstep->waiting_since > 0 ? clock_seconds() - lockstep->waiting_since : 0};
    mutex_unlock(session->lock);
    return pace;
}
