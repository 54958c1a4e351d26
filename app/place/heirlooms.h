// Copies of the pictures that a layout's maps are made from. An editor removes those of a map that
// it changes or deletes, while the layout or its history may still be on that map. It needs no
// window.
#pragma once

#include "app/place/layout.h"

typedef struct Heirloom {
    const char *path, *bytes;
    size_t size;
} Heirloom;

// Zero is empty.
typedef struct Heirlooms {
    ARRAY(Heirloom) files;
    Arena arena;
} Heirlooms;

// Reads the pictures that it has not yet.
void heirlooms_collect(Heirlooms *heirlooms, Layout *layout);

// Writes those that have gone into `folder`, and gives the layout copies of their maps that name
// them there.
void heirlooms_restore(const Heirlooms *heirlooms, Layout *layout, const char *folder,
                       Errors *errors);

// Whether a map names a picture in `folder`.
bool heirlooms_are_in(const MapDef *map, const char *folder);

void heirlooms_free(Heirlooms *heirlooms);
