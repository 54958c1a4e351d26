#include "tests/versus/bot.h"

#include "system/clock.h"
#include "system/self.h"
#include "tests/support/fight.h"
#include "versus/online/session.h"

#include <inttypes.h>
#include <stdio.h>

static int give_up(const char *why) {
    fprintf(stderr, "%s\n", why);
    return EXIT_FAILURE;
}

static int first_living(const Battlefield *field, int team) {
    for (int id = 0; id < field->units.count; id++)
        if (field->units.items[id].alive && field->units.items[id].team == team) return id;
    return NO_OWNER;
}

// Every number changes in every tick, which makes the most traffic that a player can.
static void play(Lockstep *fight, const Battlefield *field, int player, Rng *rng) {
    int unit = first_living(field, player), enemy = first_living(field, !player);
    if (unit == NO_OWNER || enemy == NO_OWNER) return;
    Vec3 here = unit_torso(field, &field->units.items[unit])->pose.position;
    Intent intent = {.aiming = true, .manual = true, .attack = field->tick % 40 < 20};
    intent.aim = unit_torso(field, &field->units.items[enemy])->pose.position;
    intent.move = v3_unit_or(v3_flat(v3_sub(intent.aim, here)), V3_X);
    for (int i = 0; i < 3; i++)
        intent.aim_velocity.raw[i] = rng_range(rng, -3, 3);
    lockstep_steer(fight, unit, &intent);
    if (field->tick % 90 == 45)
        lockstep_order(fight, NO_OWNER,
                       (Order){.kind = field->tick % 180 < 90 ? ORDER_HOLD : ORDER_ATTACK});
}

static bool fight_through(Session *session, Lockstep *fight, Battle *battle) {
    const Battlefield *field = battle_field(battle);
    int player = session_status(session).player;
    Rng rng = rng_make((uint64_t)player, 0);
    fprintf(stderr, "Catching up %d\n", lockstep_pace(fight).backlog);
    for (double due = 0; !battle_result(battle)->reason;) {
        if (!lockstep_pace(fight).backlog) clock_sleep(due - clock_seconds());
        due = clock_seconds() + TICK_SECONDS;
        play(fight, field, player, &rng);
        Stepped step = lockstep_step(fight, battle, 1);
        if (step == STEP_STOPPED) return false;
        if (step == STEP_TAKEN && field->tick % TICKS_PER_SECOND == 0)
            fprintf(stderr, "Tick %d\n", field->tick);
    }
    SessionStatus status = session_status(session);
    while (!status.round && !status.ending)
        status = session_wait(session, 1);
    return status.round > 0;
}

static Session *open_session(const Bot *bot, Errors *errors) {
    SessionOptions options = {{"127.0.0.1", bot->port}, TEST_CODE, .catalog = fight_catalog()};
    if (!bot->battle) return session_join(options, errors);
    const BattleDef *def = battle_def_load(fight_catalog(), bot->battle, &errors->arena, errors);
    Customs customs = {.rounds = 1, .orders = true, .possession = true};
    Terms *terms = def ? terms_make(def, customs, fight_catalog(), errors) : NULL;
    Session *session = terms ? session_host(terms, options, errors) : NULL;
    if (session) fprintf(stderr, "Listening on port %d\n", session_status(session).port);
    return session;
}

static int run(const Bot *bot) {
    Errors errors = {0};
    Session *session = open_session(bot, &errors);
    if (!session) return give_up(errors.messages.items[0]);
    SessionStatus status = session_status(session);
    for (; status.phase != PHASE_FIGHTING; status = session_wait(session, 1)) {
        if (status.ending) return give_up(status.why);
        if (status.phase == PHASE_PLACING && !status.ready[status.player] &&
            !session_ready(session, army_suggested(session_terms(session), status.player), &errors))
            return give_up(errors.messages.items[0]);
    }
    Lockstep *fight = session_fight(session, 0);
    Battle *battle = battle_create(lockstep_def(fight), (BattleOptions){.threads = bot->threads});
    bool agreed = fight_through(session, fight, battle);
    SessionStatus end = session_status(session);
    if (!agreed) return give_up(end.why);
    printf("{\"hash\": \"%016" PRIx64 "\", \"seconds\": %.3f, \"sent\": %" PRIu64
           ", \"received\": %" PRIu64 ", \"delay\": %d}\n",
           battle_hash(battle), (double)battle_result(battle)->ticks / TICKS_PER_SECOND,
           end.sent - status.sent, end.received - status.received, lockstep_pace(fight).delay);
    BattleDef logged = battle_logged(battle, &errors.arena);
    if (bot->save && !battle_def_save(&logged, bot->save, &errors))
        return give_up(errors.messages.items[0]);
    session_destroy(session);
    return EXIT_SUCCESS;
}

Job bot_start(const char *name, Bot bot) {
    char *self = self_program_path();
    Job job = job_start(name, EMULATOR "'%s' '%s' %d %d '%s'", self, bot.battle ? bot.battle : "",
                        bot.port, bot.threads, bot.save ? bot.save : "");
    free(self);
    return job;
}

void bot_serve(char **arguments) {
    if (!arguments[1]) return;
    int status =
        run(&(Bot){*arguments[1] ? arguments[1] : NULL, (int)strtol(arguments[2], NULL, 10),
                   (int)strtol(arguments[3], NULL, 10), *arguments[4] ? arguments[4] : NULL});
    fflush(NULL);
    _Exit(status);
}
