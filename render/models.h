// A mod's meshes and images on the graphics card. Each is read when it is first drawn, and again
// after a file has changed.
#pragma once

#include "render/renderer.h"

typedef struct Models Models;

// Which surfaces a call draws.
typedef enum Drawing { DRAWING_SHADOW, DRAWING_OPAQUE, DRAWING_CLOUDY, DRAWING_SHEER } Drawing;

Models *models_create(void);
void models_destroy(Models *models);

// Sends the list's instances and any model that is new. Returns whether there are any to draw.
bool models_upload(Models *models, const DrawList *list, RenderStats *stats);

// Draws with the bound `program`: a call for each material of each model, however many show it.
void models_draw(Models *models, const DrawList *list, Drawing drawing, unsigned program,
                 RenderStats *stats);
