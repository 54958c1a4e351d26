// The music, judged from its samples.
#include "app/audio/score.h"
#include "app/film/soundtrack.h"
#include "tests/support/check.h"

enum { A4 = 69 };

static const bool IN_G_MAJOR[12] = {1, 0, 1, 0, 1, 0, 1, 1, 0, 1, 0, 1}; // from C

typedef struct Take {
    float *left; // where 1 is full scale
    int frames;
} Take;

static Take record(Sound *sound, double seconds) {
    Take take = {.frames = (int)(seconds * SOUND_RATE)};
    take.left = NEW(float, take.frames);
    int16_t *samples = NEW(int16_t, 2 * take.frames);
    sound_render(sound, samples, take.frames);
    for (int i = 0; i < take.frames; i++)
        take.left[i] = (float)samples[2 * i] / INT16_MAX;
    free(samples);
    return take;
}

static double decibels(const float *samples, int frames) {
    double power = 1e-12;
    for (int i = 0; i < frames; i++)
        power += (double)samples[i] * samples[i] / frames;
    return 10 * log10(power);
}

static double level_of_next(Sound *sound, double seconds) {
    Take take = record(sound, seconds);
    double level = decibels(take.left, take.frames);
    free(take.left);
    return level;
}

static Sound *playing(Mood mood) {
    Sound *sound = sound_create_loopback();
    sound_set_mood(sound, mood);
    return sound;
}

// At a key that need not be whole, by Goertzel's recurrence under a triangular window.
static double power_at(const float *samples, int frames, double key) {
    double factor = 2 * cos(2 * GLM_PI * 440 * exp2((key - A4) / 12) / SOUND_RATE), last = 0,
           before = 0;
    for (int i = 0; i < frames; i++) {
        double next = (1 - fabs(2.0 * i / frames - 1)) * samples[i] + factor * last - before;
        before = last;
        last = next;
    }
    return last * last + before * before - factor * last * before;
}

static void both_pieces_are_in_tune_and_in_key(void **state) {
    (void)state;
    enum { WINDOW = SOUND_RATE / 2 };
    for (Mood mood = 0; mood < MOOD_SILENT; mood++) {
        Sound *sound = playing(mood);
        Take take = record(sound, 10);
        double in_key = 0, out_of_key = 0, sharp = 0, flat = 0;
        for (const float *at = take.left; at + WINDOW <= take.left + take.frames; at += WINDOW)
            for (int key = A4 - 12; key < A4 + 12; key++) {
                *(IN_G_MAJOR[key % 12] ? &in_key : &out_of_key) += power_at(at, WINDOW, key);
                sharp += power_at(at, WINDOW, key + 0.2);
                flat += power_at(at, WINDOW, key - 0.2);
            }
        assert_at_least(in_key, 100 * out_of_key);
        assert_at_least(in_key, 2 * fmax(sharp, flat));
        free(take.left);
        sound_destroy(sound);
    }
}

static void it_is_quiet_and_steady(void **state) {
    (void)state;
    for (Mood mood = 0; mood < MOOD_SILENT; mood++) {
        Sound *sound = playing(mood);
        for (int stretch = 0; stretch < check_cases(8, 120); stretch++)
            assert_between(level_of_next(sound, 5), -36, -24);
        sound_destroy(sound);
    }
}

// The sharpest turn in the wave. A click is a far sharper one than any note makes.
static double sharpest_turn(Take take, float history[2]) {
    double sharpest = 0;
    for (int i = 0; i < take.frames; i++) {
        sharpest = fmax(sharpest, fabsf(take.left[i] - 2 * history[1] + history[0]));
        history[0] = history[1];
        history[1] = take.left[i];
    }
    return sharpest;
}

static void moods_fade_into_each_other_without_a_click_or_a_gap(void **state) {
    (void)state;
    static const struct {
        Mood mood;
        int halves; // of a second
    } changes[] = {
        {MOOD_CALM, 7}, {MOOD_BATTLE, 1}, {MOOD_CALM, 1}, {MOOD_BATTLE, 6}, {MOOD_CALM, 5}};
    Sound *sound = sound_create_loopback();
    assert_at_most(level_of_next(sound, 0.1), -100);
    float history[2] = {0};
    for (int i = 0; i < COUNT_OF(changes); i++)
        for (int half = 0; half < changes[i].halves; half++) {
            sound_set_mood(sound, changes[i].mood);
            Take take = record(sound, 0.5);
            assert_at_most(sharpest_turn(take, history), 0.01);
            if (i) assert_at_least(decibels(take.left, take.frames), -40);
            free(take.left);
        }
    sound_set_mood(sound, MOOD_SILENT);
    assert_at_least(level_of_next(sound, 0.5), -40);
    level_of_next(sound, 4);
    assert_at_most(level_of_next(sound, 0.1), -100);
    sound_destroy(sound);
}

// A verse's notes and players, but not their loudness.
static uint64_t hash_verse(Mood mood, int verse, Ensemble *ensemble, int *count) {
    Rng hash = {0};
    for (int step = verse * VERSE_STEPS; step < (verse + 1) * VERSE_STEPS; step++) {
        Stroke strokes[2 * SCORE_MOST_STROKES];
        int found = score_strokes(mood, step, strokes);
        assert_at_most(found, SCORE_MOST_STROKES);
        *count += found;
        for (const Stroke *stroke = strokes; stroke < strokes + found; stroke++) {
            assert_true(ensemble_play(ensemble, *stroke));
            assert_true(IN_G_MAJOR[stroke->key % 12]);
            hash = rng_make(hash.state, (uint64_t)(step % VERSE_STEPS) << 16 |
                                            stroke->instrument << 8 | (unsigned)stroke->key);
        }
        for (int i = 0; i < ENSEMBLE_PLAYERS; i++)
            ensemble->players[i].age += score_step_frames(mood);
    }
    return hash.state;
}

static void ten_minutes_seldom_repeat_and_battle_is_livelier(void **state) {
    (void)state;
    enum { FRAMES = 600 * SOUND_RATE, MOST_VERSES = 100 };
    int notes[MOOD_SILENT] = {0};
    for (Mood mood = 0; mood < MOOD_SILENT; mood++) {
        Ensemble ensemble;
        ensemble_reset(&ensemble);
        uint64_t hashes[MOST_VERSES];
        int verses = FRAMES / (VERSE_STEPS * score_step_frames(mood)), repeats = 0;
        for (int verse = 0; verse < verses; verse++) {
            hashes[verse] = hash_verse(mood, verse, &ensemble, &notes[mood]);
            bool again = false;
            for (int earlier = 0; earlier < verse; earlier++)
                again |= hashes[earlier] == hashes[verse];
            repeats += again;
        }
        assert_at_most(repeats, verses / 5.0);
    }
    assert_at_least(notes[MOOD_BATTLE], 3 * notes[MOOD_CALM]);
}

static void each_volume_turns_down_only_its_own(void **state) {
    (void)state;
    static const Volumes alone[] = {{1, 1, 0, 0}, {1, 0, 1, 0}, {1, 0, 0, 1}};
    for (int source = 0; source < COUNT_OF(alone); source++)
        for (int on = 0; on < COUNT_OF(alone); on++) {
            Sound *sound = playing(source == 2 ? MOOD_CALM : MOOD_SILENT);
            sound_set_volumes(sound, alone[on]);
            if (source == 0) sound_play_events(sound, &(Event){.type = EVENT_BLAST}, 1, 1);
            // Who falls off the map only wails.
            if (source == 1)
                sound_play_events(sound, &(Event){EVENT_DEATH, .name = "out_of_bounds"}, 1, 1);
            assert_int_equal(level_of_next(sound, 1) > -100, on == source);
            sound_destroy(sound);
        }
}

static void a_film_has_the_music_of_its_battle(void **state) {
    (void)state;
    for (Mood mood = 0; mood < MOOD_SILENT; mood++) {
        Snapshot snapshot = {.result.reason = mood == MOOD_CALM ? REASON_ELIMINATED : REASON_NONE};
        Soundtrack *track = soundtrack_create((Volumes){1, 1, 1, 1}, 1);
        Stereo filmed = soundtrack_mix(track, &(Camera){0}, &(Assets){0}, moment_of(&snapshot));
        Sound *sound = playing(mood);
        Take take = record(sound, 1);
        double both = 0, first = 0, second = 0;
        for (int i = 0; i < take.frames; i++) {
            both += (double)take.left[i] * filmed.samples[2 * i];
            first += pow(take.left[i], 2);
            second += pow(filmed.samples[2 * i], 2);
        }
        assert_at_least(both / sqrt(first * second), 0.99);
        free(take.left);
        sound_destroy(sound);
        soundtrack_destroy(track);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_pieces_are_in_tune_and_in_key),
        cmocka_unit_test(it_is_quiet_and_steady),
        cmocka_unit_test(moods_fade_into_each_other_without_a_click_or_a_gap),
        cmocka_unit_test(ten_minutes_seldom_repeat_and_battle_is_livelier),
        cmocka_unit_test(each_volume_turns_down_only_its_own),
        cmocka_unit_test(a_film_has_the_music_of_its_battle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
