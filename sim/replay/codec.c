#include "sim/replay/codec.h"

#include "base/plain.h"

static const float STEPS_OF_POSE = 512; // to a metre, and to 1 of a quaternion

enum { RUN_WORDS = 256, VARINT_MOST_BYTES = 5, POSE_WORDS = 7 };

_Static_assert(sizeof(Pose) == POSE_WORDS * sizeof(float), "poses are passed as runs of floats");

void codec_follow(Codec *codec, Track *track, int place) {
    codec->track = track;
    codec->place = place;
}

bool codec_require(Codec *codec, bool holds, const char *what) {
    if (!holds && !codec->fault) codec->fault = what;
    return !codec->fault;
}

static uint8_t pass_byte(Codec *codec, uint8_t byte) {
    if (!codec->reading) {
        array_push(codec->bytes, byte);
        return byte;
    }
    bool there = codec_require(codec, codec->at < codec->bytes->count, "the length of a record");
    return there ? codec->bytes->items[codec->at++] : 0;
}

// Seven bits to a byte, least first, with the top bit set on all but the last.
static uint32_t read_varint(Codec *codec) {
    uint32_t value = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        uint8_t byte = pass_byte(codec, 0);
        value |= (uint32_t)(byte & 0x7f) << shift;
        if (byte < 0x80) return value;
    }
    codec_require(codec, false, "the length of a number");
    return 0;
}

// The next `count` places of the track.
static Past *next_pasts(Codec *codec, int count) {
    Track *track = codec->track;
    int end = codec->place + count, known = track->pasts.count;
    if (end > known) {
        array_reserve(&track->pasts, end);
        memset(track->pasts.items + known, 0, (size_t)(end - known) * sizeof(Past));
        track->pasts.count = end;
    }
    codec->place = end;
    return track->pasts.items + end - count;
}

// Sums wrap round, so that no file can overflow them. Errors go 0, -1, 1, -2 to 0, 1, 2, 3.
static uint32_t fold(Past past, uint32_t value) {
    uint32_t error = value - (past.value + past.change);
    return error << 1 ^ (0 - (error >> 31));
}

static uint32_t unfold(Past past, uint32_t folded) {
    return past.value + past.change + (folded >> 1 ^ (0 - (folded & 1)));
}

static Past succeed(Past past, uint32_t value, bool moving) {
    return (Past){value, (value - past.value) & (0 - (uint32_t)(moving & (past.value != 0)))};
}

static void write_varints(Bytes *bytes, const uint32_t *values, int count) {
    array_reserve(bytes, bytes->count + count * VARINT_MOST_BYTES);
    uint8_t *at = bytes->items + bytes->count;
    for (int i = 0; i < count; i++) {
        uint32_t rest = values[i];
        for (; rest > 0x7f; rest >>= 7)
            *at++ = (uint8_t)(rest | 0x80);
        *at++ = (uint8_t)rest;
    }
    bytes->count = (int)(at - bytes->items);
}

static void read_varints(Codec *codec, uint32_t *values, int count) {
    const uint8_t *bytes = codec->bytes->items;
    int at = codec->at, end = codec->fault ? 0 : codec->bytes->count;
    for (int i = 0; i < count; i++) {
        if (at < end && bytes[at] < 0x80) {
            values[i] = bytes[at++];
            continue;
        }
        codec->at = at;
        values[i] = read_varint(codec);
        at = codec->at;
    }
    codec->at = at;
}

// Up to RUN_WORDS integers. Each stage is a loop of its own, which the compiler can put in lanes.
static inline void pass_words(Codec *codec, Past *restrict pasts, uint32_t *restrict words,
                              int count) {
    uint32_t folded[RUN_WORDS];
    if (codec->reading) {
        read_varints(codec, folded, count);
        for (int i = 0; i < count; i++)
            words[i] = unfold(pasts[i], folded[i]);
    } else {
        for (int i = 0; i < count; i++)
            folded[i] = fold(pasts[i], words[i]);
        write_varints(codec->bytes, folded, count);
    }
    bool moving = codec->track && codec->track->moving;
    for (int i = 0; i < count; i++)
        pasts[i] = succeed(pasts[i], words[i], moving);
}

static int32_t pass_word(Codec *codec, int32_t word) {
    Past none = {0, 0};
    uint32_t value = (uint32_t)word;
    pass_words(codec, codec->track ? next_pasts(codec, 1) : &none, &value, 1);
    return (int32_t)value;
}

int codec_int(Codec *codec, int value, int least, int most, const char *what) {
    value = pass_word(codec, clampi(value, least, most));
    return codec_require(codec, value >= least && value <= most, what) ? value : least;
}

int codec_count(Codec *codec, int count, int most, const char *what) {
    count = codec_int(codec, count, 0, most, what);
    bool fits = !codec->reading || count <= codec->bytes->count - codec->at;
    return codec_require(codec, fits, what) ? count : 0;
}

void codec_bytes(Codec *codec, uint8_t *bytes, int count) {
    for (int i = 0; i < count; i++)
        bytes[i] = pass_byte(codec, bytes[i]);
}

void codec_bool(Codec *codec, bool *value) {
    *value = codec_int(codec, *value, 0, 1, "a flag");
}

static float tamed(float value) {
    return isnan(value) ? 0 : clampf(value, -CODEC_LARGEST, CODEC_LARGEST);
}

static int32_t round_to_steps(float value, float steps) {
    return (int32_t)lrintf(tamed(value * steps));
}

void codec_fixed(Codec *codec, float *value, float steps) {
    *value = (float)pass_word(codec, codec->reading ? 0 : round_to_steps(*value, steps)) / steps;
}

// The same in lanes. Floats from 2^23 to 2^24 are whole, so a sum that falls among them has the
// rounded number in its low bits. Any other sum has another exponent.
static void round_run(const float *values, float steps, uint32_t *words, int count) {
    const float middle = 0x1.8p23f;
    const uint32_t middle_bits = 0x4b400000;
    uint32_t differences = 0;
    for (int i = 0; i < count; i++) {
        float sum = values[i] * steps + middle;
        uint32_t bits;
        memcpy(&bits, &sum, sizeof bits);
        differences |= bits ^ middle_bits;
        words[i] = bits - middle_bits;
    }
    for (int i = 0; differences >> 23 && i < count; i++)
        words[i] = (uint32_t)round_to_steps(values[i], steps);
}

void codec_fixed_run(Codec *codec, float *values, int count, float steps) {
    for (int done = 0; done < count; done += RUN_WORDS) {
        int run = mini(count - done, RUN_WORDS);
        uint32_t words[RUN_WORDS];
        if (!codec->reading) round_run(values + done, steps, words, run);
        pass_words(codec, next_pasts(codec, run), words, run);
        for (int i = 0; codec->reading && i < run; i++)
            values[done + i] = (float)(int32_t)words[i] / steps;
    }
}

static void pass_floats(Codec *codec, float *values, int count, bool gaps) {
    for (float *value = values; count > 0; value++, count--) {
        uint32_t bits, passed = 0;
        if (!gaps || !isnan(*value)) *value = tamed(*value);
        memcpy(&bits, value, sizeof bits);
        for (int shift = 0; shift < 32; shift += 8)
            passed |= (uint32_t)pass_byte(codec, (uint8_t)(bits >> shift)) << shift;
        memcpy(value, &passed, sizeof passed);
        if (!codec_require(codec, isnan(*value) ? gaps : fabsf(*value) <= CODEC_LARGEST,
                           "a number"))
            *value = 0;
    }
}

void codec_floats(Codec *codec, float *values, int count) {
    pass_floats(codec, values, count, false);
}

void codec_heights(Codec *codec, float *values, int count) {
    pass_floats(codec, values, count, true);
}

void codec_text(Codec *codec, char *text, int size) {
    const char *end = memchr(text, '\0', (size_t)size);
    int length = codec_int(codec, end ? (int)(end - text) : size, 0, size - 1, "a name");
    for (int i = 0; i < length; i++)
        text[i] = (char)pass_byte(codec, (uint8_t)text[i]);
    text[length] = '\0';
    if (codec->reading) plain_lines(text);
}

void codec_poses(Codec *codec, Pose *poses, int count) {
    codec_fixed_run(codec, (float *)poses, count * POSE_WORDS, STEPS_OF_POSE);
    for (int i = 0; codec->reading && i < count; i++)
        poses[i].rotation = quat_normalize(poses[i].rotation);
}
