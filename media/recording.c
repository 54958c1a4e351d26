#include "media/recording.h"

#include "base/files.h"
#include "base/media.h"
#include "base/vec.h"

#include <sndfile.h>
#include <string.h>

enum { BLOCK_FRAMES = 1024, SIGNATURE_SIZE = 4, TAG_HEADER_SIZE = 10 };

typedef struct Tape {
    const char *bytes;
    sf_count_t size, at;
} Tape;

static sf_count_t tape_size(void *tape) {
    return ((Tape *)tape)->size;
}

static sf_count_t tape_tell(void *tape) {
    return ((Tape *)tape)->at;
}

static sf_count_t tape_seek(sf_count_t offset, int whence, void *context) {
    Tape *tape = context;
    sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tape->at : tape->size;
    if (offset < -from) return -1;
    return tape->at = offset > tape->size - from ? tape->size : from + offset;
}

static sf_count_t tape_read(void *to, sf_count_t count, void *context) {
    Tape *tape = context;
    if (count > tape->size - tape->at) count = tape->size - tape->at;
    memcpy(to, tape->bytes + tape->at, (size_t)count);
    tape->at += count;
    return count;
}

// Tag editors put an ID3 block before a FLAC. Its size has seven bits to a byte.
static void skip_tag(Tape *tape) {
    if (tape->size < TAG_HEADER_SIZE || memcmp(tape->bytes, "ID3", 3) != 0) return;
    sf_count_t size = 0;
    for (int i = TAG_HEADER_SIZE - 4; i < TAG_HEADER_SIZE; i++)
        size = size << 7 | (tape->bytes[i] & 0x7f);
    if (size + TAG_HEADER_SIZE > tape->size) return;
    tape->bytes += size + TAG_HEADER_SIZE;
    tape->size -= size + TAG_HEADER_SIZE;
}

// The library knows many more formats, and none of them should see a mod's bytes.
static bool is_known(const Tape *tape) {
    static const char *const signatures[] = {"RIFF", "RF64", "OggS", "fLaC"};
    for (int i = 0; i < COUNT_OF(signatures) && tape->size >= SIGNATURE_SIZE; i++)
        if (!memcmp(tape->bytes, signatures[i], SIGNATURE_SIZE)) return true;
    return false;
}

// Returns how many samples there were, up to `most`.
static int mix_down(SNDFILE *file, int channels, int16_t *samples, int most) {
    float block[BLOCK_FRAMES * RECORDING_MAX_CHANNELS];
    int count = 0;
    for (int got; (got = (int)sf_readf_float(file, block, mini(BLOCK_FRAMES, most - count))) > 0;)
        for (int frame = 0; frame < got; frame++) {
            float sum = 0;
            for (int channel = 0; channel < channels; channel++)
                sum += block[frame * channels + channel];
            samples[count++] =
                (int16_t)(isnan(sum) ? 0 : clampf(sum / (float)channels, -1, 1) * INT16_MAX);
        }
    return count;
}

static bool decode(Recording *recording, const char *path, SNDFILE *file, SF_INFO info,
                   Arena *arena, Errors *errors) {
    if (info.channels > RECORDING_MAX_CHANNELS || info.samplerate > RECORDING_MAX_RATE) {
        errors_add(errors, "%s: the sound has %d channels at %d Hz, and the limit is %d at %d Hz",
                   path, info.channels, info.samplerate, RECORDING_MAX_CHANNELS,
                   RECORDING_MAX_RATE);
        return false;
    }
    int most = RECORDING_MAX_SECONDS * info.samplerate;
    bool told = info.frames != SF_COUNT_MAX; // what was written to a pipe does not tell
    if (told && info.frames > most) {
        errors_add(errors, "%s: the sound lasts %.1f s, and the limit is %d s", path,
                   (double)info.frames / info.samplerate, RECORDING_MAX_SECONDS);
        return false;
    }
    int room = told ? (int)info.frames : most + 1;
    int16_t *samples = ARENA_NEW(arena, int16_t, room + 1);
    int count = mix_down(file, info.channels, samples, room);
    *recording = (Recording){samples, count, info.samplerate};
    if (count > most)
        errors_add(errors, "%s: the sound lasts longer than the limit of %d s", path,
                   RECORDING_MAX_SECONDS);
    else if (sf_error(file))
        errors_add(errors, "%s: the sound is damaged: %s", path, sf_strerror(file));
    else if (!count)
        errors_add(errors, "%s: the sound is empty, or cut short", path);
    else
        return true;
    return false;
}

static bool play_tape(Recording *recording, const char *path, Tape *tape, Arena *arena,
                      Errors *errors) {
    skip_tag(tape);
    if (!is_known(tape)) {
        errors_add(errors, "%s: this is not a WAV, Ogg or FLAC sound", path);
        return false;
    }
    SF_VIRTUAL_IO calls = {tape_size, tape_seek, tape_read, NULL, tape_tell};
    SF_INFO info = {0};
    SNDFILE *file = sf_open_virtual(&calls, SFM_READ, &info, tape);
    if (!file) {
        errors_add(errors, "%s: the sound is damaged: %s", path, sf_strerror(NULL));
        return false;
    }
    bool decoded = decode(recording, path, file, info, arena, errors);
    sf_close(file);
    return decoded;
}

bool recording_load(Recording *recording, const char *path, Arena *arena, Errors *errors) {
    Arena file = {0};
    size_t size;
    const char *bytes = file_read(path, SOUND_MAX_MB, &size, &file, errors);
    bool loaded =
        bytes && play_tape(recording, path, &(Tape){bytes, (sf_count_t)size, 0}, arena, errors);
    arena_free(&file);
    return loaded;
}
