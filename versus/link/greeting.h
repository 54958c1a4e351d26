// How two ends who know the code agree on keys that last for one connection. Every version must
// greet in this way, so that versions can be compared afterwards.
#pragma once

#include "versus/link/code.h"

#include <sodium.h>

typedef crypto_secretstream_xchacha20poly1305_state Stream;

typedef struct StreamHeader {
    uint8_t bytes[crypto_secretstream_xchacha20poly1305_HEADERBYTES];
} StreamHeader;

// The guest's first words.
typedef struct Hello {
    uint8_t public_key[crypto_kx_PUBLICKEYBYTES];
    uint8_t tag[crypto_auth_BYTES];
} Hello;

// The host's. Its tag also covers the guest's key, so it answers no other call.
typedef struct Answer {
    uint8_t public_key[crypto_kx_PUBLICKEYBYTES];
    StreamHeader header;
    uint8_t tag[crypto_auth_BYTES];
} Answer;

typedef struct Greeting {
    uint8_t public_key[crypto_kx_PUBLICKEYBYTES], secret_key[crypto_kx_SECRETKEYBYTES]; // a guest's
    uint8_t in_key[crypto_kx_SESSIONKEYBYTES];                                          // a host's
    Stream in, out;
} Greeting;

// A guest begins.
Hello greeting_begin(Greeting *greeting, const CodeKeys *keys);

// A host checks the hello, and starts its `out`. The hello may be a recording: only a frame in the
// guest's stream proves that it has the code.
bool greeting_answer(Greeting *greeting, const CodeKeys *keys, const Hello *hello, Answer *answer);

// The guest checks the answer, and starts both streams.
bool greeting_accept(Greeting *greeting, const CodeKeys *keys, const Answer *answer,
                     StreamHeader *header);

// The host starts its `in`.
void greeting_finish(Greeting *greeting, const StreamHeader *header);
