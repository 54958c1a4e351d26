// The pictures of presets, each made when it is first shown.
#pragma once

#include "app/shell/shell.h"
#include "app/ui/portraits.h"
#include "app/workshop/draft.h"

// The unit that stands for a preset on one skeleton.
typedef struct Model {
    const UnitPreset *preset;
    const char *skeleton; // an id
    int kind;             // in the assets, or -1 if there is none
} Model;

// Zero is empty. Free it before the draft that it was given.
typedef struct PresetPictures {
    Assets *assets;
    ARRAY(Model) models;
    Portraits faces, figures, weapons, shots;
    Arena arena;
} PresetPictures;

// Draws a preset that fits the draft's unit.
void preset_pictures_draw(PresetPictures *pictures, App *app, const WorkshopDraft *draft,
                          const Locks *locks, const UnitPreset *preset, Rect box);
void preset_pictures_free(PresetPictures *pictures);

// A stick man who walks with a gait's figures.
void preset_draw_gait(Ui *ui, const GaitDef *gait, Rect box);

// A wave with a voice's pitch and loudness.
void preset_draw_voice(Ui *ui, const VoiceDef *voice, Rect box);
