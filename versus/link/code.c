#include "versus/link/code.h"

#include <sodium.h>
#include <string.h>

enum { CODE_LETTERS = 20, GROUP_LETTERS = 4 }; // of 5 bits each

static const char CROCKFORD[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

// Both ends must reach the same keys before they have spoken, so the salt cannot be random.
static const uint8_t SALT[crypto_pwhash_SALTBYTES] = "fracas link code";
static const char PURPOSE[crypto_kdf_CONTEXTBYTES] = "greeting";

// libsodium's interactive limits, by number, so that a later libsodium gives the same keys.
enum { ARGON_PASSES = 2, ARGON_BYTES = 64 << 20 };

void code_make(char code[CODE_SIZE]) {
    if (sodium_init() < 0) memory_fail("libsodium cannot start");
    for (int i = 0; i < CODE_LETTERS; i++) {
        if (i && i % GROUP_LETTERS == 0) *code++ = '-';
        *code++ = CROCKFORD[randombytes_uniform(sizeof CROCKFORD - 1)];
    }
    *code = '\0';
}

// What a letter counts as, or 0 if it does not count.
static char fold(char letter) {
    if (strchr("- \t\r\n", letter)) return 0;
    if (letter >= 'a' && letter <= 'z') letter = (char)(letter - 'a' + 'A');
    if (letter == 'O') return '0';
    if (letter == 'I' || letter == 'L') return '1';
    return letter;
}

bool code_check(const char *code, Errors *errors) {
    if (strlen(code) >= CODE_SIZE) {
        errors_add(errors, "the code is longer than %d bytes", CODE_SIZE - 1);
        return false;
    }
    int letters = 0;
    for (; *code; code++)
        letters += fold(*code) && (*code & 0xc0) != 0x80; // not the rest of a UTF-8 letter
    if (!letters) {
        errors_add(errors, "the code is empty, since spaces and hyphens do not count");
        return false;
    }
    if (letters < CODE_LETTERS)
        errors_warn(errors, "code",
                    "one of fewer than %d letters may be guessed by anyone who records the call",
                    CODE_LETTERS);
    return true;
}

bool code_keys(const char *code, CodeKeys *keys) {
    if (sodium_init() < 0) return false;
    char *folded = NEW(char, strlen(code) + 1);
    size_t size = 0;
    for (; *code; code++)
        if (fold(*code)) folded[size++] = fold(*code);
    uint8_t key[crypto_kdf_KEYBYTES];
    bool made = crypto_pwhash(key, sizeof key, folded, size, SALT, ARGON_PASSES, ARGON_BYTES,
                              crypto_pwhash_ALG_ARGON2ID13) == 0;
    if (made) {
        crypto_kdf_derive_from_key(keys->guest, sizeof keys->guest, 1, PURPOSE, key);
        crypto_kdf_derive_from_key(keys->host, sizeof keys->host, 2, PURPOSE, key);
    }
    sodium_memzero(key, sizeof key);
    sodium_memzero(folded, size);
    free(folded);
    return made;
}
