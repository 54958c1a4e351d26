#include "sim/replay/codec.h"

static const float STEPS_PER_M = 512, STEPS_PER_QUAT = 512;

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
static uint32_t pass_varint(Codec *codec, uint32_t value) {
    uint32_t passed = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        uint32_t rest = value >> shift;
        uint8_t byte = pass_byte(codec, (uint8_t)(rest > 0x7f ? rest | 0x80 : rest));
        passed |= (uint32_t)(byte & 0x7f) << shift;
        if (byte < 0x80) return passed;
    }
    codec_require(codec, false, "the length of a number");
    return 0;
}

static Past *next_past(Codec *codec) {
    Track *track = codec->track;
    while (track->pasts.count <= codec->place)
        array_push(&track->pasts, (Past){0, 0});
    return &track->pasts.items[codec->place++];
}

// Sums wrap round, so that no file can overflow them. Errors go 0, -1, 1, -2 to 0, 1, 2, 3.
static int32_t pass_word(Codec *codec, int32_t word) {
    Past none = {0, 0}, *past = codec->track ? next_past(codec) : &none;
    uint32_t expected = past->value + past->change, error = (uint32_t)word - expected;
    uint32_t folded = pass_varint(codec, error << 1 ^ (0 - (error >> 31)));
    uint32_t value = expected + (folded >> 1 ^ (0 - (folded & 1)));
    bool moving = codec->track && codec->track->moving && past->value != 0;
    *past = (Past){value, moving ? value - past->value : 0};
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

void codec_bool(Codec *codec, bool *value) {
    *value = codec_int(codec, *value, 0, 1, "a flag");
}

static float tamed(float value) {
    return isnan(value) ? 0 : clampf(value, -CODEC_LARGEST, CODEC_LARGEST);
}

void codec_fixed(Codec *codec, float *value, float steps) {
    int32_t word = codec->reading ? 0 : (int32_t)lrintf(tamed(*value * steps));
    *value = (float)pass_word(codec, word) / steps;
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
}

void codec_pose(Codec *codec, Pose *pose) {
    for (int i = 0; i < 3; i++)
        codec_fixed(codec, &pose->position.raw[i], STEPS_PER_M);
    for (int i = 0; i < 4; i++)
        codec_fixed(codec, &pose->rotation.raw[i], STEPS_PER_QUAT);
    if (codec->reading) pose->rotation = quat_normalize(pose->rotation);
}
