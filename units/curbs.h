// What the limits of a battle have held back so far: see docs/limits.md.
#pragma once

typedef enum Curb {
    CURB_PILED,
    CURB_SUMMONS,
    CURB_SHOTS,
    CURB_BLASTS,
    CURB_ABILITIES,
    CURB_GRABS,
    CURB_COUNT
} Curb;

typedef struct CurbText {
    const char *key;     // in a result
    const char *meaning; // which follows the count in a sentence
} CurbText;

extern const CurbText curb_texts[CURB_COUNT];
