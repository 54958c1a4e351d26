// Codes, the greeting and frames, without sockets.
#include "tests/versus/ends.h"

#include <string.h>

enum { MOST_BYTES = 1000, VERDICT_BYTES = CHANNEL_MARK_BYTES + 1 };

static const uint8_t zeros[MOST_BYTES];

typedef struct Pair {
    Channel host, guest;
} Pair;

// The last news that the bytes bring.
static ChannelNews feed(Channel *channel, const uint8_t *bytes, int size) {
    ChannelNews last = CHANNEL_HUNGRY;
    for (size_t at = 0, used; at < (size_t)size && last != CHANNEL_ENDED; at += used) {
        ChannelNews news = channel_read(channel, bytes + at, (size_t)size - at, &used);
        if (news != CHANNEL_HUNGRY) last = news;
    }
    return last;
}

static ChannelNews pass(Channel *from, Channel *to) {
    int size = from->out.count;
    from->out.count = 0;
    return feed(to, from->out.items, size);
}

static void open_pair(Pair *pair) {
    channel_open(&pair->host, ends_keys(), true, MOST_BYTES);
    channel_open(&pair->guest, ends_keys(), false, MOST_BYTES);
}

static void join_pair(Pair *pair) {
    open_pair(pair);
    assert_int_equal(pass(&pair->guest, &pair->host), CHANNEL_GREETED);
    assert_int_equal(pass(&pair->host, &pair->guest), CHANNEL_GREETED);
    assert_int_equal(pass(&pair->guest, &pair->host), CHANNEL_PROVED);
    channel_note(&pair->host, NOTE_BEAT);
    assert_int_equal(pass(&pair->host, &pair->guest), CHANNEL_PROVED);
}

static void close_pair(Pair *pair) {
    channel_close(&pair->host);
    channel_close(&pair->guest);
}

static void expect_end(Channel *from, Channel *to, LinkCause cause) {
    assert_int_equal(pass(from, to), CHANNEL_ENDED);
    assert_int_equal(to->cause, cause);
}

static void made_codes_have_a_hundred_random_bits(void **state) {
    (void)state;
    const char *letters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    uint32_t seen[24] = {0};
    Errors errors = {0};
    for (int i = 0; i < 2000; i++) {
        char code[CODE_SIZE];
        code_make(code);
        assert_int_equal(strlen(code), COUNT_OF(seen));
        assert_true(code_check(code, &errors));
        for (int at = 0; at < COUNT_OF(seen); at++) {
            const char *letter = strchr(letters, code[at]);
            assert_true(letter || code[at] == '-');
            if (letter) seen[at] |= 1u << (letter - letters);
        }
    }
    for (int at = 0; at < COUNT_OF(seen); at++)
        assert_int_equal(seen[at], at % 5 == 4 ? 0 : UINT32_MAX);
    assert_int_equal(errors.warnings.count, 0);
}

static void typed_codes_are_checked(void **state) {
    (void)state;
    char endless[CODE_SIZE + 1] = {0};
    memset(endless, 'x', CODE_SIZE);
    const struct {
        const char *code;
        int errors, warnings;
    } cases[] = {{"", 1, 0},
                 {endless, 1, 0},
                 {endless + 1, 0, 0},
                 {"secret", 0, 1},
                 {"a-b-c-d-e-f-g-h-i-j-k-l", 0, 1},
                 {"пароль-пароль", 0, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Errors errors = {0};
        assert_int_equal(code_check(cases[i].code, &errors), !cases[i].errors);
        assert_int_equal(errors.messages.count, cases[i].errors);
        assert_int_equal(errors.warnings.count, cases[i].warnings);
        errors_free(&errors);
    }
}

// Spelt out from libsodium's calls, since every later version must greet in the same way.
static void the_greeting_is_as_documented(void **state) {
    (void)state;
    CodeKeys keys, expected;
    assert_true(code_keys("oIl O-i L\tz", &keys));
    uint8_t key[32], signed_by_host[88];
    assert_int_equal(crypto_pwhash(key, 32, "011011Z", 7, (const uint8_t *)"fracas link code", 2,
                                   64 << 20, crypto_pwhash_ALG_ARGON2ID13),
                     0);
    crypto_kdf_derive_from_key(expected.guest, 32, 1, "greeting", key);
    crypto_kdf_derive_from_key(expected.host, 32, 2, "greeting", key);
    assert_memory_equal(&keys, &expected, sizeof keys);

    Pair pair;
    open_pair(&pair);
    const uint8_t *hello = pair.guest.out.items;
    assert_int_equal(pair.guest.out.count, 68);
    assert_memory_equal(hello, "\xf7\xac\xa5\x9d", 4);
    assert_int_equal(crypto_auth_verify(hello + 36, hello + 4, 32, ends_keys()->guest), 0);
    pass(&pair.guest, &pair.host);
    const uint8_t *answer = pair.host.out.items;
    assert_int_equal(pair.host.out.count, 93);
    assert_memory_equal(answer, "\xf7\xac\xa5\x9d\xff", 5);
    memcpy(signed_by_host, hello + 4, 32);
    memcpy(signed_by_host + 32, answer + 5, 56);
    assert_int_equal(crypto_auth_verify(answer + 61, signed_by_host, 88, ends_keys()->host), 0);
    close_pair(&pair);
}

static void any_altered_byte_ends_the_connection_at_once(void **state) {
    (void)state;
    // The hello, the answer, the proof, the welcome and a message.
    const int sizes[] = {68, 93, 44, 20, 24};
    for (int flight = 0; flight < COUNT_OF(sizes); flight++)
        for (int at = 0; at < sizes[flight]; at++) {
            Pair pair;
            open_pair(&pair);
            for (int i = 0; i <= flight; i++) {
                Channel *from = i % 2 ? &pair.host : &pair.guest;
                Channel *to = i % 2 ? &pair.guest : &pair.host;
                if (i == 3) channel_note(from, NOTE_BEAT);
                if (i == 4) channel_send(from, "hello", 5);
                assert_int_equal(from->out.count, sizes[i]);
                if (i == flight) from->out.items[at] ^= (uint8_t)(1 << at % 8);
                assert_int_equal(pass(from, to) == CHANNEL_ENDED, i == flight);
                if (i == flight && i >= 2) assert_int_equal(to->cause, LINK_TAMPERED);
            }
            close_pair(&pair);
        }
}

static void nothing_can_be_reflected_or_moved_to_another_call(void **state) {
    (void)state;
    Pair one, other;
    open_pair(&one);
    open_pair(&other);
    pass(&one.guest, &one.host);
    expect_end(&one.host, &other.guest, LINK_TAMPERED);
    close_pair(&one);
    close_pair(&other);

    join_pair(&one);
    join_pair(&other);
    channel_send(&one.guest, "hello", 5);
    expect_end(&one.guest, &other.host, LINK_TAMPERED);
    channel_send(&one.host, "hello", 5);
    expect_end(&one.host, &one.host, LINK_TAMPERED);
    close_pair(&one);
    close_pair(&other);
}

static void a_caller_without_the_code_costs_no_memory(void **state) {
    (void)state;
    Pair pair;
    channel_open(&pair.host, ends_keys(), true, MOST_BYTES);
    channel_open(&pair.guest, &(CodeKeys){0}, false, MOST_BYTES);
    expect_end(&pair.guest, &pair.host, LINK_WRONG_CODE);
    assert_int_equal(pair.host.out.capacity + pair.host.message.capacity, 0);
    channel_part(&pair.host, pair.host.cause);
    assert_int_equal(pair.host.out.count, VERDICT_BYTES);
    expect_end(&pair.host, &pair.guest, LINK_WRONG_CODE);
    close_pair(&pair);
}

static void sealed_nonsense_is_refused_before_memory_is_taken(void **state) {
    (void)state;
    const struct {
        FrameKind kind;
        uint8_t size, contents[5];
        LinkCause cause;
    } cases[] = {
        {FRAME_NOTE, 5, {NOTE_LONG, 0xff, 0xff, 0xff, 0xff}, LINK_OVERSIZED},
        {FRAME_NOTE, 5, {NOTE_LONG, 0xe9, 0x03}, LINK_OVERSIZED},
        {FRAME_NOTE, 5, {NOTE_LONG}, LINK_STRANGER},
        {FRAME_NOTE, 2, {NOTE_LONG, 1}, LINK_STRANGER},
        {FRAME_NOTE, 1, {99}, LINK_STRANGER},
        {FRAME_NOTE, 0, {0}, LINK_STRANGER},
        {(FrameKind)2, 1, {0}, LINK_STRANGER},
        {FRAME_FAREWELL, 0, {0}, LINK_STRANGER},
        {FRAME_FAREWELL, 1, {200}, LINK_CLOSED},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Pair pair;
        join_pair(&pair);
        channel_seal(&pair.guest, cases[i].kind, cases[i].contents, cases[i].size);
        expect_end(&pair.guest, &pair.host, cases[i].cause);
        assert_int_equal(pair.host.message.capacity, 0);
        close_pair(&pair);
    }
}

static void a_message_keeps_to_its_size(void **state) {
    (void)state;
    const uint8_t note[] = {NOTE_LONG, 0, 1, 0, 0}; // 256 bytes
    Pair pair;
    for (int second = 0; second < 3; second++) {
        join_pair(&pair);
        channel_seal(&pair.guest, FRAME_NOTE, note, sizeof note);
        channel_seal(&pair.guest, FRAME_DATA, zeros, second ? FRAME_MOST_BYTES : 1);
        if (second == 1) channel_seal(&pair.guest, FRAME_DATA, zeros, 2);
        if (second == 2) channel_seal(&pair.guest, FRAME_NOTE, note, sizeof note);
        expect_end(&pair.guest, &pair.host, LINK_STRANGER);
        close_pair(&pair);
    }
    join_pair(&pair);
    pair.host.most_bytes = 10;
    channel_send(&pair.guest, zeros, 11);
    expect_end(&pair.guest, &pair.host, LINK_OVERSIZED);
    close_pair(&pair);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(made_codes_have_a_hundred_random_bits),
        cmocka_unit_test(typed_codes_are_checked),
        cmocka_unit_test(the_greeting_is_as_documented),
        cmocka_unit_test(any_altered_byte_ends_the_connection_at_once),
        cmocka_unit_test(nothing_can_be_reflected_or_moved_to_another_call),
        cmocka_unit_test(a_caller_without_the_code_costs_no_memory),
        cmocka_unit_test(sealed_nonsense_is_refused_before_memory_is_taken),
        cmocka_unit_test(a_message_keeps_to_its_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
