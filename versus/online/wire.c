// The session's thread: it carries entries both ways, refuses a peer who breaks the rules, and
// mends a connection that is lost.
#include "versus/online/inside.h"

#include <stdio.h>

static const double ROUND_SECONDS = 0.1; // of the thread's loop, at the longest
static const double HELLO_SECONDS = 15;  // for a guest with the code to say who they are
static const double CALL_EVERY_SECONDS = 0.5;
// Where nothing listens, the host may be about to start. Where it is full, it may be about to find
// that its guest is gone.
static const double REFUSED_SECONDS = 6;

enum { MOST_TAMPERINGS = 3 }; // that a guest calls again after

void wire_send(Session *session, Message message) {
    Bytes bytes = message_write(&message);
    link_send(session->link, bytes.items, (size_t)bytes.count);
    array_free(&bytes);
}

static void send_entries(Session *session) {
    const Ledger *ledger = &session->ledger;
    while (session->seating == SEATING_DONE && session->unsent < ledger->entries.count) {
        const Entry *entry = &ledger->entries.items[session->unsent++];
        if (entry->player == session->player)
            link_send(session->link, entry->bytes.items, (size_t)entry->bytes.count);
    }
}

// What a guest had of a first welcome is no use without the rest, and nobody has been shown it.
static void forget_welcome(Session *session) {
    while (session->fights.count)
        lockstep_destroy(session->fights.items[--session->fights.count]);
    ledger_free(&session->ledger);
    terms_destroy(session->terms);
    session->terms = NULL;
    session->last_army = (Army){0};
    arena_free(&session->welcome);
    session->welcomed = false;
}

static void note_absence(Session *session) {
    if (session->seating == SEATING_DONE) session->lost_at = link_seconds(session->link);
    if (session->player == PLAYER_GUEST && !session->status.met) forget_welcome(session);
    session->seating = SEATING_NONE;
    session->foul = NULL;
    session_announce(session);
}

void wire_part(Session *session) {
    link_drop(session->link);
    note_absence(session);
}

// A guest who has gone for good no longer counts as ready.
static void dismiss(Session *session) {
    if (session->player == PLAYER_HOST && session->seating == SEATING_DONE) {
        session->welcomed = false;
        ledger_void_commitment(&session->ledger);
    }
    wire_part(session);
}

void wire_refuse(Session *session, const char *deed) {
    Message message = {.kind = MESSAGE_REFUSAL};
    snprintf(message.text, sizeof message.text, "%s", deed);
    wire_send(session, message);
    if (session->player == PLAYER_GUEST)
        session_end(session, ENDING_REFUSED, "Refused the host, who %s.", deed);
    else
        session_notice(session, "Refused %s, who %s.",
                       session->seating == SEATING_DONE ? session->status.names[PLAYER_GUEST]
                                                        : "a guest",
                       deed);
    dismiss(session);
}

static void take_entry(Session *session, const Message *message, Blob bytes) {
    bool catching_up = session->seating == SEATING_BACKLOG;
    Errors errors = {0};
    if (!catching_up && session->seating != SEATING_DONE) {
        wire_refuse(session, "sent a message out of turn");
    } else if (!catching_up && message->player == session->player) {
        wire_refuse(session, "spoke for the other player");
    } else if (!session_enter(session, message, bytes, &errors)) {
        wire_refuse(session, errors.messages.items[0]);
    } else if (catching_up && session->ledger.rounds.count > 1) {
        wire_refuse(session, "sent more than the round that is under way");
    } else if (catching_up) {
        session->unsent = session->ledger.entries.count;
        if (!--session->backlog) seating_finish(session);
    }
    errors_free(&errors);
}

static void take_farewell(Session *session, const Message *message) {
    bool refused = message->kind == MESSAGE_REFUSAL;
    const char *name = session->status.names[!session->player];
    if (session->player == PLAYER_GUEST && refused)
        session_end(session, ENDING_REFUSED, "The host refused you, saying that you %s.",
                    message->text);
    else if (session->player == PLAYER_GUEST)
        session_end(session, ENDING_LEFT, "%s has left the match.", name);
    else if (refused)
        session_notice(session, "%s has left, saying that you %s.", name, message->text);
    else if (session->seating == SEATING_DONE)
        session_notice(session, "%s has left.", name);
    dismiss(session);
}

static void take_message(Session *session, const LinkEvent *event) {
    Message message;
    const char *fault = message_read(event->bytes, event->size, &message);
    if (fault) {
        char deed[MESSAGE_TEXT_SIZE];
        snprintf(deed, sizeof deed, "sent a message that cannot be read, in %s", fault);
        wire_refuse(session, deed);
    } else if (message_is_entry(&message)) {
        take_entry(session, &message, (Blob){event->bytes, (int)event->size});
    } else if (message.kind == MESSAGE_REFUSAL || message.kind == MESSAGE_GOODBYE) {
        take_farewell(session, &message);
    } else {
        seating_take(session, &message);
    }
}

// Whether a guest's next call might go better.
static bool is_worth_calling(Session *session, LinkCause cause, double now) {
    if (cause == LINK_TAMPERED) return ++session->tamperings <= MOST_TAMPERINGS;
    if (cause == LINK_WRONG_CODE || cause == LINK_OVERSIZED || cause == LINK_STRANGER) return false;
    if (session->status.met && cause != LINK_NO_HOST) return true;
    if (session->refused_since == 0) session->refused_since = now;
    return cause != LINK_UNREACHABLE && now - session->refused_since < REFUSED_SECONDS;
}

static void take_loss(Session *session, const LinkEvent *event) {
    const char *name = session->status.names[!session->player];
    if (session->seating == SEATING_DONE)
        session_notice(session, "Lost touch with %s: %s.", name, event->text);
    else if (session->player == PLAYER_HOST)
        session_notice(session, "Lost a guest who was joining: %s.", event->text);
    note_absence(session);
    if (session->player == PLAYER_HOST) return;
    double now = link_seconds(session->link);
    if (is_worth_calling(session, event->cause, now)) {
        session->call_at = now + CALL_EVERY_SECONDS;
        return;
    }
    Arena arena = {0};
    bool refused = event->cause == LINK_WRONG_CODE || event->cause == LINK_FULL;
    session_end(session, refused && !session->status.met ? ENDING_REFUSED : ENDING_LOST,
                "Cannot %s %s: %s.", session->status.met ? "get back to" : "join",
                address_text(&session->options.address, &arena), event->text);
    arena_free(&arena);
}

static void take_event(Session *session, const LinkEvent *event) {
    if (event->news == LINK_JOINED)
        seating_begin(session);
    else if (event->news == LINK_MESSAGE)
        take_message(session, event);
    else if (event->news == LINK_LOST)
        take_loss(session, event);
    else if (event->news == LINK_TURNED_AWAY)
        session_notice(session, "Refused a caller: %s.", event->text);
}

static void keep_time(Session *session) {
    double now = link_seconds(session->link), patience = session->options.patience;
    bool hosting = session->player == PLAYER_HOST;
    if (hosting && session->seating != SEATING_NONE && session->seating != SEATING_DONE &&
        now - session->connected_at > HELLO_SECONDS)
        wire_refuse(session, "had the code, and then said nothing");
    // Until the first fight a host can wait for anybody, for as long as it likes.
    if (hosting && !session->fights.count) session->lost_at = 0;
    if (patience > 0 && session->lost_at > 0 && now - session->lost_at > patience)
        session_end(session, ENDING_LOST, "The connection to %s was not mended within %g s.",
                    session->status.names[!session->player], patience);
    if (session->call_at > 0 && now >= session->call_at) {
        session->call_at = 0;
        link_call_again(session->link);
    }
}

static void say_goodbye(Session *session) {
    send_entries(session);
    if (session->seating != SEATING_NONE) wire_send(session, (Message){.kind = MESSAGE_GOODBYE});
    wire_part(session);
}

void wire_run(void *context) {
    Session *session = context;
    mutex_lock(session->lock);
    while (!session->stopping) {
        if (session->status.ending && session->seating != SEATING_NONE) say_goodbye(session);
        send_entries(session);
        if (session->foul) wire_refuse(session, session->foul);
        mutex_unlock(session->lock);
        LinkEvent event = link_wait(session->link, ROUND_SECONDS);
        mutex_lock(session->lock);
        session->gauge = link_gauge(session->link);
        if (!session->status.ending || event.news == LINK_JOINED) take_event(session, &event);
        if (!session->status.ending) keep_time(session);
    }
    say_goodbye(session);
    mutex_unlock(session->lock);
}
