#include "base/plain.h"
#include "versus/link/code.h"
#include "versus/online/edition.h"
#include "versus/online/inside.h"

#include <sodium.h>
#include <stdio.h>

enum { MOST_NOTICES = 32, MESSAGE_SLACK_BYTES = 1024 };

_Static_assert((int)PLAYER_NAME_SIZE == (int)MESSAGE_NAME_SIZE, "a name fits in a hello");

void session_announce(Session *session) {
    session->news = true;
    condvar_wake_all(session->changed);
}

static void write_sentence(char text[SESSION_TEXT_SIZE], const char *format, va_list arguments) {
    vsnprintf(text, SESSION_TEXT_SIZE, format, arguments);
    plain_in_place(text);
}

void session_notice(Session *session, const char *format, ...) {
    char *text = NEW(char, SESSION_TEXT_SIZE);
    va_list arguments;
    va_start(arguments, format);
    write_sentence(text, format, arguments);
    va_end(arguments);
    int count = session->notices.count;
    if (count == MOST_NOTICES || (count && !strcmp(session->notices.items[count - 1], text)))
        free(text);
    else
        array_push(&session->notices, text);
    session_announce(session);
}

void session_end(Session *session, Ending ending, const char *format, ...) {
    if (session->status.ending) return;
    session->status.ending = ending;
    va_list arguments;
    va_start(arguments, format);
    write_sentence(session->status.why, format, arguments);
    va_end(arguments);
    session_announce(session);
    link_wake(session->link);
}

void session_name(Session *session, int player, const char *name) {
    const char *standard = player == PLAYER_HOST ? "The host" : "The guest";
    if (session->terms) standard = terms_field(session->terms)->teams.items[player].name;
    if (!name || !name[strspn(name, " ")]) name = standard;
    size_t length = strlen(name);
    if (length >= PLAYER_NAME_SIZE)
        for (length = PLAYER_NAME_SIZE - 1; length && (name[length] & 0xc0) == 0x80;)
            length--;
    snprintf(session->status.names[player], PLAYER_NAME_SIZE, "%.*s", (int)length, name);
    plain_in_place(session->status.names[player]);
}

void session_reveal(Session *session) {
    const Round *round = ledger_round(&session->ledger);
    const Part *other = &round->parts[!session->player];
    Pledge pledge = session->pledge;
    if (!pledge.text || session->seating != SEATING_DONE || pledge.round != round->number ||
        !(session->player == PLAYER_GUEST ? other->committed : other->revealed))
        return;
    session->pledge.text = NULL;
    Message message = {.kind = MESSAGE_REVEAL, .blob = blob_of(pledge.text)};
    memcpy(message.salt, pledge.salt, SALT_BYTES);
    session_post(session, message);
}

bool session_enter(Session *session, const Message *message, Blob bytes, Errors *errors) {
    Round *round = ledger_round(&session->ledger);
    if (!ledger_enter(&session->ledger, message, bytes, errors)) return false;
    condvar_wake_all(session->changed);
    if (message->kind == MESSAGE_REVEAL && round_is_fought(round)) {
        array_push(&session->fights, lockstep_create(session, round));
        if (round->warning) session_notice(session, "%s", round->warning);
        session->last_army = round->parts[session->player].army;
    }
    if (round->parted)
        lockstep_mismatch(session->fights.items[session->fights.count - 1], round->parted);
    if (message->kind < MESSAGE_TURN || ledger_round(&session->ledger) != round) {
        session->blameless_through = 0;
        session_announce(session);
        session_reveal(session);
    }
    return true;
}

// It goes through its bytes, so that both players hold the same rounded numbers.
void session_post(Session *session, Message message) {
    message.player = session->player;
    Bytes bytes = message_write(&message);
    Errors errors = {0};
    message_read(bytes.items, (size_t)bytes.count, &message);
    if (!session_enter(session, &message, (Blob){bytes.items, bytes.count}, &errors))
        session_end(session, ENDING_REFUSED, "The match cannot go on: you %s.",
                    errors.messages.items[0]);
    errors_free(&errors);
    array_free(&bytes);
    link_wake(session->link);
}

static Session *start(Terms *terms, SessionOptions options, Errors *errors) {
    int most_mb = terms ? ARMY_MOST_MB : TERMS_MOST_MB;
    LinkOptions wanted = {.address = options.address,
                          .code = options.code,
                          .most_bytes = ((size_t)most_mb << 20) + MESSAGE_SLACK_BYTES};
    Arena arena = {0};
    const char *manifest;
    // Before the link, whose peer would count this time as silence.
    Edition build = edition_own(options.catalog, &manifest, &arena);
    Link *link = terms ? link_host(wanted, errors) : link_join(wanted, errors);
    if (!link) {
        arena_free(&arena);
        terms_destroy(terms);
        return NULL;
    }
    options.code = NULL;
    options.name = arena_printf(&arena, "%s", options.name ? options.name : "");
    options.evidence = arena_printf(&arena, "%s", options.evidence ? options.evidence : ".");
    Session *session = NEW(Session, 1);
    *session = (Session){.player = terms ? PLAYER_HOST : PLAYER_GUEST,
                         .options = options,
                         .build = build,
                         .manifest = manifest,
                         .link = link,
                         .lock = memory_require(mutex_create()),
                         .changed = memory_require(condvar_create()),
                         .arena = arena,
                         .terms = terms,
                         .status.port = terms ? link_port(link) : options.address.port};
    if (terms) session->ledger = ledger_start(terms, 0, (Score){0});
    session_name(session, session->player, options.name);
    session_name(session, !session->player, NULL);
    session->thread = thread_start(wire_run, session);
    if (!session->thread) memory_fail("cannot start a thread");
    return session;
}

Session *session_host(Terms *terms, SessionOptions options, Errors *errors) {
    return start(terms, options, errors);
}

Session *session_join(SessionOptions options, Errors *errors) {
    return start(NULL, options, errors);
}

void session_destroy(Session *session) {
    mutex_lock(session->lock);
    session->stopping = true;
    mutex_unlock(session->lock);
    link_wake(session->link);
    thread_join(session->thread);
    link_destroy(session->link);
    for (int i = 0; i < session->fights.count; i++)
        lockstep_destroy(session->fights.items[i]);
    for (int i = 0; i < session->notices.count; i++)
        free(session->notices.items[i]);
    array_free(&session->fights);
    array_free(&session->notices);
    ledger_free(&session->ledger);
    terms_destroy(session->terms);
    arena_free(&session->welcome);
    arena_free(&session->arena);
    condvar_destroy(session->changed);
    mutex_destroy(session->lock);
    free(session);
}

// A guest who rejoins is shown nothing until they have all that they missed.
static bool is_seated(const Session *session) {
    return session->player == PLAYER_HOST || session->status.met;
}

static SessionStatus status_of(const Session *session) {
    SessionStatus status = session->status;
    status.player = session->player;
    status.connected = session->seating == SEATING_DONE;
    status.dropped = session->welcomed && !status.connected;
    status.round_trip = session->gauge.round_trip;
    status.sent = session->gauge.sent;
    status.received = session->gauge.received;
    if (is_seated(session)) {
        const Round *round = ledger_round(&session->ledger);
        status.phase = round_is_fought(round) ? PHASE_FIGHTING : PHASE_PLACING;
        status.round = round->number;
        status.score = session->ledger.score;
        for (int player = 0; player < PLAYERS; player++)
            status.ready[player] = round->parts[player].committed;
    }
    if (status.ending) status.phase = PHASE_ENDED;
    return status;
}

SessionStatus session_status(Session *session) {
    mutex_lock(session->lock);
    SessionStatus status = status_of(session);
    mutex_unlock(session->lock);
    return status;
}

SessionStatus session_wait(Session *session, double seconds) {
    mutex_lock(session->lock);
    if (!session->news) condvar_wait_for(session->changed, session->lock, seconds);
    session->news = false;
    SessionStatus status = status_of(session);
    mutex_unlock(session->lock);
    return status;
}

bool session_take_notice(Session *session, char text[SESSION_TEXT_SIZE]) {
    mutex_lock(session->lock);
    char **notices = session->notices.items;
    bool any = session->notices.count > 0;
    if (any) {
        memcpy(text, notices[0], SESSION_TEXT_SIZE);
        free(notices[0]);
        memmove(notices, notices + 1, (size_t)--session->notices.count * sizeof *notices);
    }
    mutex_unlock(session->lock);
    return any;
}

const Terms *session_terms(Session *session) {
    mutex_lock(session->lock);
    const Terms *terms = is_seated(session) ? session->terms : NULL;
    mutex_unlock(session->lock);
    return terms;
}

static bool commit(Session *session, Army army, Errors *errors) {
    Round *round = ledger_round(&session->ledger);
    Part *part = &round->parts[session->player];
    Pledge pledge = {round->number, .text = army_text(session->terms, army, &session->arena)};
    Blob text = blob_of(pledge.text);
    if (!army_parse(session->terms, session->player, "your army", text.bytes, (size_t)text.size,
                    &part->army, &session->arena, errors))
        return false;
    part->has_army = true;
    randombytes_buf(pledge.salt, SALT_BYTES);
    session->pledge = pledge;
    Message message = {.kind = MESSAGE_COMMIT};
    ledger_commitment(round->number, session->player, pledge.salt, text, message.commitment);
    session_post(session, message);
    return true;
}

bool session_ready(Session *session, Army army, Errors *errors) {
    mutex_lock(session->lock);
    SessionStatus status = status_of(session);
    bool open = status.phase == PHASE_PLACING && !status.ready[session->player];
    if (!open) errors_add(errors, "%s", status.ending ? status.why : "This is no time to place.");
    bool committed = open && commit(session, army, errors);
    mutex_unlock(session->lock);
    return committed;
}

Army session_last_army(Session *session) {
    mutex_lock(session->lock);
    Army army = session->last_army;
    mutex_unlock(session->lock);
    return army;
}

Lockstep *session_fight(Session *session, int round) {
    mutex_lock(session->lock);
    int index = is_seated(session) ? round - session->ledger.rounds.items[0]->number : -1;
    Lockstep *fight =
        index >= 0 && index < session->fights.count ? session->fights.items[index] : NULL;
    mutex_unlock(session->lock);
    return fight;
}
