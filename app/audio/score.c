// A waltz in G major and a jig in E minor. They have the same seven notes, so that one can fade
// into the other at any moment. The order of the tunes, their players and their accompaniment go
// round at different rates, so it is long before a verse returns just as it was.
#include "app/audio/score.h"

#include "base/memory.h"

#include <string.h>

// From middle C up. An F is sharp.
static const char LETTERS[] = "CDEFGABcdefgab";
static const int SEMITONES[] = {0, 2, 4, 6, 7, 9, 11};
enum { MIDDLE_C = 60, OCTAVE = 7, THIRD = 2, FIFTH = 4 }; // a key, and degrees of the scale
enum { TABOR_KEY = 52, BASS_DRUM_KEY = 40 };              // two Es

static const float TOUCH = 0.12f;   // the share by which no two notes are equally loud
static const float OFF_BEAT = 0.8f; // of a note's gain
static const float LEGATO = 0.92f;  // of its written length, for which a wind player holds a note

typedef struct Tune {
    const char *roots; // of each bar's chord
    const char *notes; // a step to each letter: - holds the last, and . is a rest
} Tune;

// clang-format off
static const Tune WALTZES[] = {
    {"GECDGCDG", "d--BAB" "G---E-" "e--dcG" "A-----" "d--Bdg" "e---c-" "A-dcAF" "G---.."},
    {"EBCGAECD", "B-e--f" "d---B-" "G-c--d" "B---.." "A-c-ed" "B--AG-" "E-G-cB" "A---.."},
    {"CGAECGAD", "g---e-" "d-----" "c-e-a-" "g---.." "e--gec" "B--dBG" "c--BA-" "d---.."},
    {"ECGDECAD", "......" "..G-c-" "B-----" "......" "......" "..e-c-" "A-----" "......"},
};
static const Tune JIGS[] = {
    {"EEDDECDE", "E-BB-A" "G-ABGE" "F-AA-d" "AFDF-A" "E-BB-e" "e-dcGc" "d-AFGA" "G-FE--"},
    {"GDEBCGAB", "g-dBdg" "f-dA--" "e-BGBe" "d-BF--" "c-egec" "B-dgdB" "ABce-c" "B---.."},
    {"CDEECDGB", "e--g--" "f--a--" "g-fe--" "B--..." "c--e-g" "a--f-d" "g--d-B" "f--d--"},
    {"AEABAECD", "AcA..." "GBG..." "Ace-c." "B-F..." "AcA..." "GBe..." "cBcE-G" "A-Fd--"},
    {"EECDEECD", "......" "......" "......" "...F-A" "B--..." "......" "......" "...AGF"},
};
// clang-format on

typedef struct Composition {
    float step_seconds;
    const Tune *tunes;
    const char *form; // the numbers of the tunes, in the order that they are played
    Instrument leads[5];
    float lead_gain;
} Composition;

static const Composition COMPOSITIONS[] = {
    [MOOD_CALM] = {0.4f,
                   WALTZES,
                   "010321230213",
                   {INSTRUMENT_FLUTE, INSTRUMENT_BELLS, INSTRUMENT_LUTE, INSTRUMENT_FLUTE,
                    INSTRUMENT_HARP},
                   0.075f},
    [MOOD_BATTLE] = {0.18f,
                     JIGS,
                     "00132401123204",
                     {INSTRUMENT_REED, INSTRUMENT_FLUTE, INSTRUMENT_LUTE, INSTRUMENT_REED,
                      INSTRUMENT_BELLS},
                     0.075f},
};

// The harp's figures, in degrees above a chord's root.
enum { REST = -1 };
static const int FIGURES[][BAR_STEPS] = {{0, 4, 7, 9, 7, 4},       {0, REST, 4, REST, 9, REST},
                                         {0, 4, 9, REST, 7, REST}, {0, 4, 7, 9, 11, REST},
                                         {0, REST, 9, 7, 4, REST}, {0, 7, 4, 9, REST, REST},
                                         {0, REST, REST, 4, 7, 9}};

// A bar of the jig's drums: B is the bass drum, T the tabor and t a tap on it.
static const char *const BEATS[] = {"B..T..", "B.tT.t", "B..T.B"};
static const char FILL[] = "BttTtT"; // ends a verse

// The step that is being written.
typedef struct Page {
    const Composition *piece;
    int verse, bar, beat;
    int root; // a degree, counted from middle C
    Rng rng;
    Stroke *strokes;
    int count;
} Page;

static int degree_of(char letter) {
    return (int)(strchr(LETTERS, letter) - LETTERS);
}

static int key_of(int degree) {
    int octaves = (degree + 4 * OCTAVE) / OCTAVE - 4; // rounded down
    return MIDDLE_C + 12 * octaves + SEMITONES[degree - OCTAVE * octaves];
}

static void add(Page *page, Instrument instrument, int key, float steps, float gain) {
    gain *= (1 + rng_range(&page->rng, -TOUCH, TOUCH)) * (page->beat ? OFF_BEAT : 1);
    page->strokes[page->count++] =
        (Stroke){instrument, key, steps * page->piece->step_seconds, gain};
}

// Its notes are kept to the octave from the G under middle C, so that chords move by small steps.
static void add_chord(Page *page, Instrument instrument, float steps, float gain) {
    for (int interval = 0; interval <= FIFTH; interval += THIRD) {
        int degree = (page->root + interval) % OCTAVE;
        add(page, instrument, key_of(degree >= degree_of('G') ? degree - OCTAVE : degree), steps,
            gain);
    }
}

static void add_melody(Page *page, const char *note) {
    if (*note == '-' || *note == '.') return;
    Instrument lead = page->piece->leads[page->verse % COUNT_OF(page->piece->leads)];
    float steps = 1 + (float)strspn(note + 1, "-");
    bool blown = lead == INSTRUMENT_FLUTE || lead == INSTRUMENT_REED;
    // What is plucked dies away, and must start louder to be heard as well.
    add(page, lead, key_of(degree_of(*note)), blown ? LEGATO * steps - 0.1f : steps,
        page->piece->lead_gain * (blown ? 1 : 1.6f));
}

// The root in the octave from the E two below middle C.
static int bass_degree(const Page *page) {
    return page->root - (page->root >= degree_of('E') ? 2 : 1) * OCTAVE;
}

static void accompany_waltz(Page *page) {
    int above = FIGURES[page->verse % COUNT_OF(FIGURES)][page->beat];
    if (above != REST)
        add(page, INSTRUMENT_HARP, key_of(bass_degree(page) + above),
            (float)(BAR_STEPS - page->beat), above ? 0.07f : 0.1f);
    if (!page->beat && page->verse % 3) add_chord(page, INSTRUMENT_STRINGS, BAR_STEPS - 1, 0.016f);
}

static void accompany_jig(Page *page) {
    bool on_beat = page->beat % 3 == 0;
    if (on_beat)
        add(page, INSTRUMENT_BASS, key_of(bass_degree(page) + (page->beat ? FIFTH : 0)), 2, 0.11f);
    if (page->beat % 3 == 2) add_chord(page, INSTRUMENT_LUTE, 0.7f, 0.036f);
    if (!page->beat && page->verse % 4 >= 2)
        add_chord(page, INSTRUMENT_STRINGS, BAR_STEPS - 1, 0.02f);
    char beat =
        (page->bar == VERSE_BARS - 1 ? FILL : BEATS[page->verse % COUNT_OF(BEATS)])[page->beat];
    if (beat != '.')
        add(page, INSTRUMENT_DRUM, beat == 'B' ? BASS_DRUM_KEY : TABOR_KEY, 1,
            beat == 't' ? 0.06f : 0.12f);
    if (page->verse % 4) add(page, INSTRUMENT_SHAKER, 0, 0.1f, on_beat ? 0.022f : 0.012f);
}

int score_step_frames(Mood mood) {
    return (int)(COMPOSITIONS[mood].step_seconds * SOUND_RATE);
}

int score_strokes(Mood mood, int step, Stroke strokes[SCORE_MOST_STROKES]) {
    const Composition *piece = &COMPOSITIONS[mood];
    Page page = {piece,
                 step / VERSE_STEPS,
                 step / BAR_STEPS % VERSE_BARS,
                 step % BAR_STEPS,
                 .rng = rng_make(mood, (uint64_t)step),
                 .strokes = strokes};
    const Tune *tune = &piece->tunes[piece->form[(size_t)page.verse % strlen(piece->form)] - '0'];
    page.root = degree_of(tune->roots[page.bar]);
    add_melody(&page, &tune->notes[step % VERSE_STEPS]);
    (mood == MOOD_CALM ? accompany_waltz : accompany_jig)(&page);
    return page.count;
}
