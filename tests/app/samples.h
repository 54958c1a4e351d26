// The files of tests/formats/, or of a copy of it, each opened by the game's own reader.
#pragma once

#include "base/node.h"
#include "units/catalog.h"

#define SAMPLES SOURCE_DIR "/tests/formats"

typedef struct Sample {
    const char *name; // from the top, in lower case: "1/home/data/progress.yaml"
    const char *path;
    const char *kind; // "settings", a folder of definitions, or an extension
    // All that was read, as YAML or in words, with nothing of where the file lies. It is "" for a
    // file that is read as part of a mesh.
    const char *contents;
    int warnings;
    const Schema *schema; // of a definition
    const void *def;
} Sample;

enum { SAMPLE_SETS = 4 };

typedef struct Samples {
    ARRAY(Sample) files; // with those inside packs
    Catalog *catalogs[SAMPLE_SETS];
} Samples;

// Fails the test if a file is of no known kind, or gives an error. It needs a scratch folder.
Samples samples_open(const char *top);
void samples_close(Samples *samples);

// Fails the test if there is none.
const Sample *samples_find(const Samples *samples, const char *name);
