// A match over the network with no window: each round is fought as soon as both players are there.
#include "cli/online.h"
#include "cli/run_report.h"
#include "sim/replay/replay.h"
#include "system/clock.h"
#include "versus/link/code.h"

#include <string.h>

static const double WAIT_SECONDS = 0.2; // between two looks at the notices

typedef struct Player {
    Cli *cli;
    const Online *online;
    Session *session;
    Army army;
    bool has_army;
} Player;

// Standard output is for results.
static void tell_notices(Session *session) {
    char text[SESSION_TEXT_SIZE];
    while (session_take_notice(session, text))
        fprintf(stderr, "%s\n", text);
}

static SessionStatus await_news(Session *session) {
    SessionStatus status = session_wait(session, WAIT_SECONDS);
    tell_notices(session);
    return status;
}

static bool fail_by_ending(Player *player) {
    SessionStatus status = session_status(player->session);
    tell_notices(player->session);
    errors_add(&player->cli->errors, "%s", status.why);
    player->cli->status = status.ending == ENDING_REFUSED ? STATUS_BAD_INPUT : STATUS_FAILED;
    return false;
}

static bool choose_army(Player *player, const Terms *terms, int side, Army last) {
    Cli *cli = player->cli;
    const char *path = player->online->army_path;
    player->has_army = true;
    if (path) return army_load(terms, side, path, &player->army, &cli->arena, &cli->errors);
    const char *text =
        army_text(terms, last.count ? last : army_suggested(terms, side), &cli->arena);
    const char *name = arena_printf(&cli->arena, "the battle's army for %s",
                                    terms_field(terms)->teams.items[side].name);
    if (army_parse(terms, side, name, text, strlen(text), &player->army, &cli->arena, &cli->errors))
        return true;
    errors_add(&cli->errors, "--army FILE replaces that army");
    return false;
}

// Places the army, and waits for the other's. NULL after an error.
static Lockstep *await_fight(Player *player, int round) {
    Session *session = player->session;
    for (SessionStatus status = session_status(session);; status = await_news(session)) {
        Lockstep *fight = session_fight(session, round);
        if (fight) return fight;
        if (status.ending) break;
        if (status.phase != PHASE_PLACING || status.ready[status.player]) continue;
        if (!player->has_army &&
            !choose_army(player, session_terms(session), status.player, session_last_army(session)))
            return NULL;
        if (!session_ready(session, player->army, &player->cli->errors)) {
            if (!session_status(session).ending) return NULL;
            player->cli->errors.messages.count--;
        }
    }
    fail_by_ending(player);
    return NULL;
}

typedef struct Recording {
    Assets *assets;
    Replay *replay; // or NULL
    Snapshot snapshot;
} Recording;

static void record(Recording *recording, const Battle *battle) {
    if (!recording->replay) return;
    snapshot_take(&recording->snapshot, recording->assets, battle);
    replay_record(recording->replay, &recording->snapshot);
}

// Returns whether both players came to the same end.
static bool fight_out(Player *player, Lockstep *fight, int round, Battle *battle,
                      Recording *recording) {
    Meter meter = {0};
    record(recording, battle);
    Stepped step = STEP_TAKEN;
    for (const Result *result = battle_result(battle); !result->reason && step != STEP_STOPPED;) {
        step = lockstep_step(fight, battle, WAIT_SECONDS);
        if (step == STEP_TAKEN) record(recording, battle);
        tell_notices(player->session);
        meter_show(&meter, 0, "%d s fought%s", result->ticks / TICKS_PER_SECOND,
                   step == STEP_WAITING ? "; waiting for the other player" : "");
    }
    meter_clear(&meter);
    SessionStatus status = session_status(player->session);
    while (status.round == round && !status.ending)
        status = await_news(player->session);
    return (status.round > round && status.ending != ENDING_MISMATCH) || fail_by_ending(player);
}

// After the first round, the number of each goes before the extension.
static const char *path_for(const char *path, int round, Arena *arena) {
    const char *dot = strrchr(path, '.');
    return round ? arena_printf(arena, "%.*s-%d%s", (int)(dot - path), path, round + 1, dot) : path;
}

// A guest learns only from the host how many rounds there are.
static bool try_outputs(Player *player, int from, int rounds) {
    Cli *cli = player->cli;
    const char *paths[] = {player->online->save_path, player->online->record_path};
    for (int round = from; round < rounds; round++)
        for (int i = 0; i < COUNT_OF(paths); i++)
            if (paths[i] && !cli_try_output(cli, path_for(paths[i], round, &cli->arena)))
                return false;
    return true;
}

static void save(Player *player, Lockstep *fight, int round, Battle *battle, Recording *recording) {
    Cli *cli = player->cli;
    const Online *online = player->online;
    BattleDef logged = battle_logged(battle, &cli->arena);
    if (online->save_path &&
        !battle_def_save(&logged, path_for(online->save_path, round, &cli->arena), &cli->errors))
        cli->status = STATUS_FAILED;
    if (!recording->replay) return;
    for (int tick = 0; tick < BATTLE_AFTERMATH_TICKS; tick++) {
        lockstep_step(fight, battle, 0);
        record(recording, battle);
    }
    report_replay(cli, recording->replay, path_for(online->record_path, round, &cli->arena));
}

static bool play_round(Player *player, int round) {
    Lockstep *fight = await_fight(player, round);
    if (!fight) return false;
    tell_notices(player->session);
    fprintf(stderr, "The fight begins.\n");
    const Online *online = player->online;
    const BattleDef *def = lockstep_def(fight);
    Recording recording = {0};
    if (online->record_path) {
        recording.assets = assets_create(def);
        recording.replay = replay_create(recording.assets, REPLAY_MAX_FILE_MB);
    }
    Battle *battle = battle_create(def, (BattleOptions){.threads = online->threads});
    double start = clock_seconds();
    bool agreed = fight_out(player, fight, round, battle, &recording);
    if (agreed) {
        if (online->json)
            output_line(stdout, report_result(battle, clock_seconds() - start));
        else
            report_summary(battle, clock_seconds() - start);
        cli_flush(player->cli);
        save(player, fight, round, battle, &recording);
    }
    battle_destroy(battle);
    if (recording.replay) {
        replay_destroy(recording.replay);
        assets_destroy(recording.assets);
    }
    snapshot_free(&recording.snapshot);
    return agreed;
}

static void play_match(Player *player) {
    SessionStatus status = session_status(player->session);
    while (status.phase == PHASE_CALLING)
        status = await_news(player->session);
    const Terms *terms = session_terms(player->session);
    if (!terms) {
        fail_by_ending(player);
        return;
    }
    int rounds = terms_customs(terms)->rounds;
    if (!player->online->battle && !try_outputs(player, 1, rounds)) return;
    do {
        if (!play_round(player, status.round)) return;
        status = session_status(player->session);
        if (rounds > 1)
            fprintf(player->online->json ? stderr : stdout, "%s: %s %d, %s %d.\n",
                    score_is_final(status.score, rounds) ? "Final score" : "Score",
                    status.names[PLAYER_HOST], status.score.wins[PLAYER_HOST],
                    status.names[PLAYER_GUEST], status.score.wins[PLAYER_GUEST]);
        cli_flush(player->cli);
    } while (!score_is_final(status.score, rounds));
    // The other may still lack the last hash.
    while (status.dropped && !status.ending)
        status = await_news(player->session);
}

// Nothing listens until the host's own army has been found sound.
static Session *host(Player *player, SessionOptions options) {
    Cli *cli = player->cli;
    const BattleDef *def = online_battle(cli, player->online, cli->catalog);
    Terms *terms =
        def ? terms_make(def, player->online->customs, cli->catalog, &cli->errors) : NULL;
    if (!terms || !choose_army(player, terms, PLAYER_HOST, (Army){0}) || !cli_warn(cli)) {
        terms_destroy(terms);
        return NULL;
    }
    char made[CODE_SIZE];
    code_make(made);
    if (!options.code) options.code = made;
    Session *session = session_host(terms, options, &cli->errors);
    if (!session) {
        cli->status = STATUS_FAILED;
        return NULL;
    }
    int port = session_status(session).port;
    fprintf(stderr, "Listening on port %d. The other player runs:\n", port);
    if (*options.address.host)
        options.address.port = port;
    else
        options.address = (Address){"ADDRESS", port};
    fprintf(stderr, "  fracas join %s --code %s\n", address_text(&options.address, &cli->arena),
            player->online->code ? "CODE" : made);
    return session;
}

void online_headless(Cli *cli, const Online *online) {
    Player player = {cli, online, .session = NULL};
    SessionOptions options = {.address = online->address,
                              .code = online->code,
                              .name = online->name,
                              .catalog = cli->catalog,
                              .patience = online->patience,
                              .hands_off = true};
    if (!try_outputs(&player, 0, online->battle ? online->customs.rounds : 1) || !cli_warn(cli))
        return;
    player.session = online->battle ? host(&player, options) : session_join(options, &cli->errors);
    if (!player.session) return;
    play_match(&player);
    session_destroy(player.session);
}
