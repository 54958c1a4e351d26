// Pictures of a campaign's levels: the enemy on its ground.
#pragma once

#include "app/shell/shell.h"
#include "sim/battle_def.h"

typedef struct LevelPicture {
    const BattleDef *battle;
    unsigned texture;
    float born; // on the interface's clock
} LevelPicture;

// Zero is empty.
typedef struct LevelPictures {
    ARRAY(LevelPicture) made;
    int width, height; // pixels
    float last_made;   // on the interface's clock
} LevelPictures;

// Draws a level's picture, or its sky and ground until that is ready. At most one is made in a
// frame, and only if it is in sight, so the screen opens at once and answers while it fills.
void pictures_draw(LevelPictures *pictures, App *app, const BattleDef *battle, Rect box);
void pictures_free(LevelPictures *pictures);
