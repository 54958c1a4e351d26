// A Land as it is saved: two PNGs, and the `ground` keys that name them.
#pragma once

#include "app/edit/document.h"
#include "app/mapmaker/ground/land.h"

typedef struct LandPng {
    uint64_t hash; // of what it was made from
    ARRAY(uint8_t) bytes;
} LandPng;

// The last PNGs that were made, so that a draft packs only what has changed. Zero is empty.
typedef struct LandFiles {
    LandPng heights, paint;
    int packed; // how many have been made
} LandFiles;

// Sets the `size` and `ground` of a map that is about to go to save_text, and adds the pictures
// that they name to `written`. Level ground and bare ground need none. `files` may be NULL.
void land_write(const Land *land, LandFiles *files, MapDef *map, Written *written, Arena *arena);

void land_files_free(LandFiles *files);
