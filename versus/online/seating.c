// The handshake: comparing builds, handing over the terms, and making up what a guest has missed.
#include "versus/online/edition.h"
#include "versus/online/inside.h"

#include <sodium.h>

static int count_entries(const Session *session, int player) {
    int count = 0;
    for (int i = session->first_shared; i < session->ledger.entries.count; i++)
        count += session->ledger.entries.items[i].player == player;
    return count;
}

// Sends on from where the peer's copy of the player's entries ends. False if it cannot end there.
static bool resume_after(Session *session, int held) {
    session->unsent = session->first_shared;
    while (held > 0 && session->unsent < session->ledger.entries.count)
        held -= session->ledger.entries.items[session->unsent++].player == session->player;
    return !held;
}

void seating_begin(Session *session) {
    Message message = {.kind = MESSAGE_HELLO, .hello.build = session->build};
    Introduction *hello = &message.hello;
    if (*session->options.name)
        memcpy(hello->name, session->status.names[session->player], sizeof hello->name);
    hello->resumes = session->player == PLAYER_GUEST && session->welcomed;
    if (hello->resumes) {
        memcpy(hello->ticket, session->ticket, TICKET_BYTES);
        hello->held = count_entries(session, PLAYER_HOST);
    }
    session->seating = SEATING_HELLO;
    session->connected_at = link_seconds(session->link);
    wire_send(session, message);
}

void seating_finish(Session *session) {
    const char *name = session->status.names[!session->player];
    if (session->status.met)
        session_notice(session, "%s is back.", name);
    else if (session->player == PLAYER_HOST)
        session_notice(session, "%s has joined.", name);
    if (!session->status.met && session->fights.count) {
        session_notice(session, "You have rejoined a fight, and will catch up with it.");
        lockstep_rejoin(session->fights.items[session->fights.count - 1]);
    }
    session->seating = SEATING_DONE;
    session->status.met = true;
    session->lost_at = session->refused_since = 0;
    session_announce(session);
    session_reveal(session);
}

// Each sees the difference for itself, so neither need tell the other.
static void part_over(Session *session, const char *difference) {
    if (session->player == PLAYER_HOST)
        session_notice(session, "Refused a guest who %s.", difference);
    else
        session_end(session, ENDING_REFUSED, "The host %s.", difference);
    wire_part(session);
}

static bool rounds_otherwise(const Session *session) {
    return session->other.build.rounding != session->build.rounding;
}

static void choose_solver(Session *session, bool crowd) {
    session->ledger.crowd = crowd;
    if (crowd && terms_field(session->terms)->solver != SOLVER_CROWD)
        session_notice(session, "The two machines' ODEs round differently, so both will use the "
                                "crowd solver.");
}

static void welcome_back(Session *session) {
    const Introduction *hello = &session->other;
    if (!session->welcomed || sodium_memcmp(hello->ticket, session->ticket, TICKET_BYTES) != 0 ||
        !resume_after(session, hello->held)) {
        wire_refuse(session,
                    "came back to a match that is over, or in which another has the place");
        return;
    }
    wire_send(session, (Message){.kind = MESSAGE_WELCOME,
                                 .welcome.held = count_entries(session, PLAYER_GUEST)});
    seating_finish(session);
}

static Blob earlier_army(const Session *session, Arena *arena) {
    const Ledger *ledger = &session->ledger;
    if (ledger->rounds.count < 2) return (Blob){0};
    const Round *last = ledger->rounds.items[ledger->rounds.count - 2];
    return blob_of(army_text(session->terms, last->parts[PLAYER_GUEST].army, arena));
}

// A guest who remembers nothing gets the terms, the score, and both players' entries of this round.
static void welcome_afresh(Session *session) {
    Ledger *ledger = &session->ledger;
    const Round *round = ledger_round(ledger);
    if (round_is_fought(round) && rounds_otherwise(session) && round->def->solver != SOLVER_CROWD) {
        wire_refuse(session, "came to a fight on ODE with an ODE that rounds differently");
        return;
    }
    session_name(session, PLAYER_GUEST, session->other.name);
    choose_solver(session, rounds_otherwise(session) || (round_is_fought(round) && ledger->crowd));
    ledger_void_commitment(ledger);
    randombytes_buf(session->ticket, TICKET_BYTES);
    session->welcomed = true;
    session->first_shared = round->first_entry;
    session->unsent = ledger->entries.count;
    session->blameless_through = round->parts[PLAYER_GUEST].sealed;
    size_t size;
    const uint8_t *parcel = terms_parcel(session->terms, &size);
    wire_send(session, (Message){.kind = MESSAGE_TERMS, .blob = {parcel, (int)size}});
    Arena arena = {0};
    Message message = {.kind = MESSAGE_WELCOME,
                       .blob = earlier_army(session, &arena),
                       .welcome = {.crowd = ledger->crowd,
                                   .round = round->number,
                                   .score = ledger->score,
                                   .backlog = ledger->entries.count - round->first_entry}};
    memcpy(message.welcome.ticket, session->ticket, TICKET_BYTES);
    wire_send(session, message);
    arena_free(&arena);
    for (int i = round->first_entry; i < ledger->entries.count; i++) {
        const Bytes *bytes = &ledger->entries.items[i].bytes;
        link_send(session->link, bytes->items, (size_t)bytes->count);
    }
    seating_finish(session);
}

static void take_hello(Session *session, const Introduction *hello) {
    Arena arena = {0};
    const char *difference = edition_difference(&session->build, &hello->build, &arena);
    session->other = *hello;
    if (difference) {
        part_over(session, difference);
    } else if (hello->build.data != session->build.data) {
        session->seating = SEATING_MANIFEST;
        wire_send(session, (Message){.kind = MESSAGE_MANIFEST, .blob = blob_of(session->manifest)});
    } else if (session->player == PLAYER_GUEST) {
        session->seating = session->welcomed ? SEATING_WELCOME : SEATING_TERMS;
    } else {
        (hello->resumes ? welcome_back : welcome_afresh)(session);
    }
    arena_free(&arena);
}

static void take_manifest(Session *session, Blob manifest) {
    Arena arena = {0};
    part_over(session, edition_data_difference(session->manifest, manifest, &arena));
    arena_free(&arena);
}

static void take_terms(Session *session, Blob parcel) {
    Errors errors = {0};
    mutex_unlock(session->lock);
    Terms *terms = terms_open(parcel.bytes, (size_t)parcel.size, session->options.catalog, &errors);
    mutex_lock(session->lock);
    if (terms) {
        session->terms = terms;
        session->seating = SEATING_WELCOME;
        session_name(session, PLAYER_HOST, session->other.name);
        session_name(session, PLAYER_GUEST, session->options.name);
    } else {
        wire_refuse(session, arena_printf(&errors.arena, "sent terms that cannot be read (%s)",
                                          errors.messages.items[0]));
    }
    errors_free(&errors);
}

static void take_first_welcome(Session *session, const Message *message) {
    const Welcome *welcome = &message->welcome;
    if (rounds_otherwise(session) && !welcome->crowd) {
        wire_refuse(session, "chose ODE, although the two ODEs round differently");
        return;
    }
    session->ledger = ledger_start(session->terms, welcome->round, welcome->score);
    choose_solver(session, welcome->crowd);
    memcpy(session->ticket, welcome->ticket, TICKET_BYTES);
    Errors ignored = {0};
    Army army;
    if (message->blob.size &&
        army_parse(session->terms, PLAYER_GUEST, "army", message->blob.bytes,
                   (size_t)message->blob.size, &army, &session->welcome, &ignored))
        session->last_army = army;
    errors_free(&ignored);
    session->backlog = welcome->backlog;
    session->seating = SEATING_BACKLOG;
    session->welcomed = true;
    if (!session->backlog) seating_finish(session);
}

static void take_welcome(Session *session, const Message *message) {
    if (!session->welcomed)
        take_first_welcome(session, message);
    else if (resume_after(session, message->welcome.held))
        seating_finish(session);
    else
        wire_refuse(session, "claimed to hold what was never sent");
}

void seating_take(Session *session, const Message *message) {
    if (message->kind == MESSAGE_HELLO && session->seating == SEATING_HELLO)
        take_hello(session, &message->hello);
    else if (message->kind == MESSAGE_MANIFEST && session->seating == SEATING_MANIFEST)
        take_manifest(session, message->blob);
    else if (message->kind == MESSAGE_TERMS && session->seating == SEATING_TERMS)
        take_terms(session, message->blob);
    else if (message->kind == MESSAGE_WELCOME && session->seating == SEATING_WELCOME)
        take_welcome(session, message);
    else
        wire_refuse(session, "sent a message out of turn");
}
