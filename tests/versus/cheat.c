#include "tests/versus/cheat.h"

#include "tests/support/fight.h"
#include "versus/online/edition.h"

static const double GIVE_UP_SECONDS = 300;

static const uint8_t SALT[SALT_BYTES] = {7};

static LinkEvent next_news(Cheat *cheat) {
    LinkEvent event = link_wait(cheat->link, GIVE_UP_SECONDS);
    assert_int_not_equal(event.news, LINK_QUIET);
    return event;
}

static Cheat start(int player, int port) {
    const char *manifest;
    Cheat cheat = {.player = player,
                   .hello.build = edition_own(fight_catalog(), &manifest, scratch_arena())};
    LinkOptions options = {{"127.0.0.1", port}, TEST_CODE, .most_bytes = 1 << 24};
    cheat.link = (player == PLAYER_HOST ? link_host : link_join)(options, scratch_errors());
    assert_non_null(cheat.link);
    return cheat;
}

Cheat cheat_call(int port) {
    Cheat cheat = start(PLAYER_GUEST, port);
    assert_int_equal(next_news(&cheat).news, LINK_JOINED);
    return cheat;
}

Cheat cheat_listen(void) {
    return start(PLAYER_HOST, 0);
}

void cheat_end(Cheat *cheat) {
    link_destroy(cheat->link);
}

void cheat_send(Cheat *cheat, Message message) {
    Bytes bytes = message_write(&message);
    link_send(cheat->link, bytes.items, (size_t)bytes.count);
    array_free(&bytes);
}

Message cheat_await(Cheat *cheat, MessageKind kind) {
    for (;;) {
        LinkEvent event = next_news(cheat);
        if (event.news == LINK_LOST) fail_msg("lost before message %d: %s", kind, event.text);
        if (event.news != LINK_MESSAGE) continue;
        Message message;
        assert_null(message_read(event.bytes, event.size, &message));
        if (message.kind == kind) return message;
        if (message.kind == MESSAGE_REFUSAL) fail_msg("refused: %s", message.text);
    }
}

LinkCause cheat_await_loss(Cheat *cheat) {
    LinkEvent event;
    do
        event = next_news(cheat);
    while (event.news != LINK_LOST);
    return event.cause;
}

void cheat_join(Cheat *cheat) {
    cheat_send(cheat, (Message){.kind = MESSAGE_HELLO, .hello = cheat->hello});
    cheat_await(cheat, MESSAGE_WELCOME);
}

void cheat_host(Cheat *cheat, const char *battle, Customs customs) {
    const BattleDef *def =
        battle_def_load(fight_catalog(), battle, scratch_arena(), scratch_errors());
    Terms *terms = terms_make(def, customs, fight_catalog(), scratch_errors());
    size_t size;
    const uint8_t *parcel = terms_parcel(terms, &size);
    cheat_await(cheat, MESSAGE_HELLO);
    cheat_send(cheat, (Message){.kind = MESSAGE_HELLO, .hello = cheat->hello});
    cheat_send(cheat, (Message){.kind = MESSAGE_TERMS, .blob = {parcel, (int)size}});
    cheat_send(cheat, (Message){.kind = MESSAGE_WELCOME});
    terms_destroy(terms);
}

void cheat_commit(Cheat *cheat, const char *army) {
    Message message = {.kind = MESSAGE_COMMIT, .player = cheat->player};
    ledger_commitment(0, cheat->player, SALT, blob_of(army), message.commitment);
    cheat_send(cheat, message);
}

void cheat_reveal(Cheat *cheat, const char *army) {
    cheat_await(cheat, cheat->player == PLAYER_HOST ? MESSAGE_REVEAL : MESSAGE_COMMIT);
    Message message = {.kind = MESSAGE_REVEAL, .player = cheat->player, .blob = blob_of(army)};
    memcpy(message.salt, SALT, SALT_BYTES);
    cheat_send(cheat, message);
}

void cheat_place(Cheat *cheat, const char *army) {
    cheat_commit(cheat, army);
    cheat_reveal(cheat, army);
}
