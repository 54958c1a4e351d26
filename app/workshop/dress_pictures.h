// Pictures of things to wear, each rendered on a tailor's dummy when it is first shown.
#pragma once

#include "app/shell/shell.h"
#include "app/workshop/wardrobe.h"

typedef struct DressPicture {
    uint64_t key;
    unsigned texture;
} DressPicture;

// Zero is empty.
typedef struct DressPictures {
    ARRAY(DressPicture) made;
} DressPictures;

// Draws that picture in the middle of a box.
void dress_pictures_draw(DressPictures *pictures, App *app, const SkeletonDef *skeleton, Look look,
                         Rect box);

void dress_pictures_free(DressPictures *pictures);
