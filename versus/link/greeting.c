#include "versus/link/greeting.h"

#include <string.h>

// What the host's tag covers.
typedef struct Transcript {
    uint8_t guest_key[crypto_kx_PUBLICKEYBYTES], host_key[crypto_kx_PUBLICKEYBYTES];
    StreamHeader header;
} Transcript;

_Static_assert(sizeof(Hello) == 64 && sizeof(Answer) == 88 && sizeof(Transcript) == 88,
               "these are sent and signed as they lie in memory");

static Transcript transcribe(const uint8_t *guest_key, const Answer *answer) {
    Transcript transcript = {.header = answer->header};
    memcpy(transcript.guest_key, guest_key, sizeof transcript.guest_key);
    memcpy(transcript.host_key, answer->public_key, sizeof transcript.host_key);
    return transcript;
}

Hello greeting_begin(Greeting *greeting, const CodeKeys *keys) {
    Hello hello;
    crypto_kx_keypair(greeting->public_key, greeting->secret_key);
    memcpy(hello.public_key, greeting->public_key, sizeof hello.public_key);
    crypto_auth(hello.tag, hello.public_key, sizeof hello.public_key, keys->guest);
    return hello;
}

bool greeting_answer(Greeting *greeting, const CodeKeys *keys, const Hello *hello, Answer *answer) {
    if (crypto_auth_verify(hello->tag, hello->public_key, sizeof hello->public_key, keys->guest))
        return false;
    uint8_t secret_key[crypto_kx_SECRETKEYBYTES], out_key[crypto_kx_SESSIONKEYBYTES];
    crypto_kx_keypair(answer->public_key, secret_key);
    bool agreed = crypto_kx_server_session_keys(greeting->in_key, out_key, answer->public_key,
                                                secret_key, hello->public_key) == 0;
    if (agreed) {
        crypto_secretstream_xchacha20poly1305_init_push(&greeting->out, answer->header.bytes,
                                                        out_key);
        Transcript transcript = transcribe(hello->public_key, answer);
        crypto_auth(answer->tag, (uint8_t *)&transcript, sizeof transcript, keys->host);
    }
    sodium_memzero(secret_key, sizeof secret_key);
    sodium_memzero(out_key, sizeof out_key);
    return agreed;
}

bool greeting_accept(Greeting *greeting, const CodeKeys *keys, const Answer *answer,
                     StreamHeader *header) {
    Transcript transcript = transcribe(greeting->public_key, answer);
    uint8_t out_key[crypto_kx_SESSIONKEYBYTES];
    if (crypto_auth_verify(answer->tag, (uint8_t *)&transcript, sizeof transcript, keys->host) ||
        crypto_kx_client_session_keys(greeting->in_key, out_key, greeting->public_key,
                                      greeting->secret_key, answer->public_key))
        return false;
    crypto_secretstream_xchacha20poly1305_init_push(&greeting->out, header->bytes, out_key);
    greeting_finish(greeting, &answer->header);
    sodium_memzero(greeting->secret_key, sizeof greeting->secret_key);
    sodium_memzero(out_key, sizeof out_key);
    return true;
}

void greeting_finish(Greeting *greeting, const StreamHeader *header) {
    crypto_secretstream_xchacha20poly1305_init_pull(&greeting->in, header->bytes, greeting->in_key);
    sodium_memzero(greeting->in_key, sizeof greeting->in_key);
}
