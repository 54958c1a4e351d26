// Numbers to and from bytes. One description of a record serves both ways: each call writes the
// value that it is pointed at, or reads into it and checks it. See docs/replays.md.
#pragma once

#include "base/memory.h"
#include "base/vec.h"

#include <stdint.h>
#include <string.h>

typedef ARRAY(uint8_t) Bytes;

// What a series of integers was the last time round.
typedef struct Past {
    uint32_t value, change;
} Past;

// Predicts each integer from its place in the last record, so that only the error is stored.
typedef struct Track {
    ARRAY(Past) pasts;
    bool moving; // values are expected to keep their rate of change
} Track;

typedef struct Codec {
    Bytes *bytes;
    bool reading;
    int at;            // the next byte to read
    const char *fault; // what was wrong first. From then on, reading gives the least values
    Track *track;
    int place; // in the track
} Codec;

// The largest size of any real number; writing clamps to it.
#define CODEC_LARGEST 1e9f

// Predicts the integers that follow from a track, starting at `place`. NULL predicts zeros.
void codec_follow(Codec *codec, Track *track, int place);

// Sets the fault unless something holds, and returns whether all is well so far.
bool codec_require(Codec *codec, bool holds, const char *what);

// Returns the value written or read, which is within least..most.
int codec_int(Codec *codec, int value, int least, int most, const char *what);
void codec_bool(Codec *codec, bool *value);

// A number in steps of 1 / `steps`.
void codec_fixed(Codec *codec, float *value, float steps);

// Many such numbers, faster. It must be following a track.
void codec_fixed_run(Codec *codec, float *values, int count, float steps);

// Finite numbers, bit for bit.
void codec_floats(Codec *codec, float *values, int count);

// The same, but they may be NAN.
void codec_heights(Codec *codec, float *values, int count);

// Bytes, as they are.
void codec_bytes(Codec *codec, uint8_t *bytes, int count);

// Text in a buffer of `size` bytes. What is read goes through plain_lines.
void codec_text(Codec *codec, char *text, int size);

// Poses to about a millimetre and a fifth of a degree. It must be following a track.
void codec_poses(Codec *codec, Pose *poses, int count);

// Passes an enum or an int, which is in 0..count - 1.
#define codec_index(codec, member, count, what)                                                    \
    ((member) = (__typeof__(member))codec_int(codec, (int)(member), 0, (count)-1, what))

// Passes an ARRAY's length; reading gives it that many items of zeros. Each item must take a byte
// or more, so that a few bytes cannot claim much memory.
#define codec_length(codec, array, most, what)                                                     \
    do {                                                                                           \
        (array)->count = codec_count(codec, (array)->count, most, what);                           \
        array_reserve(array, (array)->count);                                                      \
        if ((codec)->reading && (array)->count)                                                    \
            memset((array)->items, 0, (size_t)(array)->count * sizeof *(array)->items);            \
    } while (0)

// A number of items that must all still be to come.
int codec_count(Codec *codec, int count, int most, const char *what);
